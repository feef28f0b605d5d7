// The tabs, undo, and the one button that is always in view.

import { actions } from "../bridge/index.js";
import { told } from "../kit/commands.js";
import { button, enable, row } from "../kit/controls.js";
import { deck, followActions } from "../kit/deck.js";
import { el, takesText } from "../kit/dom.js";
import { download } from "../kit/files.js";
import { announce, post, withdraw } from "../kit/notices.js";
import { drawing } from "../kit/picture.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { Route } from "../kit/route.js" */

/** @type {[Route["screen"], drawing: string][]} */
const TABS = [
  ["faces", "emblem"],
  ["booth", "camera"],
  ["look", "pencil"],
  ["check", "trophy"],
  ["print", "printer"],
];

export function header() {
  const tabs = TABS.map(([screen, emblem]) =>
    el(
      "button",
      { type: "button", class: "tab", "data-screen": screen, onclick: () => go({ screen }) },
      drawing(emblem),
      el("span", {}, say(`tab.${screen}`)),
    ),
  );
  return el(
    "header",
    {},
    drawing("wordmark", "Grimaces"),
    el("nav", { "aria-label": say("shell.steps") }, tabs),
    el(
      "div",
      { class: "actions" },
      historyButton("undo", actions.canUndo),
      historyButton("redo", actions.canRedo),
      button(say("shell.download"), downloadCards, { icon: "download", style: "red" }),
    ),
  );
}

/** @param {Route} route */
export function markTab({ screen }) {
  const current = TABS.some(([tab]) => tab === screen) ? screen : "faces";
  for (const tab of document.querySelectorAll(".tab")) {
    tab.setAttribute(
      "aria-current",
      tab.getAttribute("data-screen") === current ? "page" : "false",
    );
  }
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

/** @type {(way: "undo" | "redo", isUsable: () => boolean) => Element} */
function historyButton(way, isUsable) {
  // Not awaited, so that each of several quick presses counts.
  const element = button(say(`shell.${way}`), () => void step(way), { icon: way, style: "round" });
  enable(element, false);
  return followActions(element, () => enable(element, isUsable()));
}

/** @param {"undo" | "redo"} way */
async function step(way) {
  withdraw("removed");
  if (await told(actions[way]())) announce(say(`shell.${way}-done`));
}

/** The cards, then how to print them and what else the game needs. */
async function downloadCards() {
  withdraw("printing");
  const file = await download({ kind: "pdf", document: "cards" });
  const settings = deck()?.settings;
  if (!file || !settings) return;
  const others = ["rulebook", "scorepad", ...(settings["print.box"] ? ["box", "leaflet"] : [])];
  const buttons = others.map((document) =>
    button(say(`document.${document}`), () => download({ kind: "pdf", document }), {
      icon: "download",
      style: "slim",
    }),
  );
  post(
    "printing",
    "good",
    el("p", { class: "headline" }, say("files.saved", { file: file.name })),
    el("p", {}, say(`how-to-print.${settings["print.backs"]}`)),
    row(buttons),
  );
}
