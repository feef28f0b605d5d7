// Undo and Redo, as buttons and as keys.

import { actions } from "../bridge/index.js";
import { told } from "./commands.js";
import { button, enable } from "./controls.js";
import { followActions } from "./deck.js";
import { takesText } from "./dom.js";
import { announce, withdraw } from "./notices.js";
import { say } from "./words.js";

/** Sent to the window before a step back. A screen with something newer to take back cancels it. */
export const UNDOING = "undoing";

/** @param {"undo" | "redo"} way */
export function historyButton(way, isUsable = way === "undo" ? actions.canUndo : actions.canRedo) {
  // Not awaited, so that each of several quick presses counts.
  const element = button(say(`shell.${way}`), () => void step(way), { icon: way, style: "round" });
  enable(element, false);
  return followActions(element, () => enable(element, isUsable()));
}

export function acceptShortcuts() {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    if (takesText(event.target)) return;
    event.preventDefault();
    void step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

/** @param {"undo" | "redo"} way */
async function step(way) {
  if (way === "undo" && !dispatchEvent(new Event(UNDOING, { cancelable: true }))) return;
  withdraw("removed");
  if (await told(actions[way]())) announce(say(`shell.${way}-done`));
}
