// What the first screen offers to do for the user, in one tap.

import { set } from "../kit/commands.js";
import { button, row } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { say } from "../kit/words.js";

export function cutOutOffer() {
  const choose = (/** @type {string} */ way) => () => set({ "cards.background": way });
  const element = offer(say("background.offer"), [
    [say("background.accept"), choose("auto")],
    [say("background.decline"), choose("keep")],
  ]);
  return follow(element, (state) => (element.hidden = !state.isFromBeforeCutOuts));
}

/** @type {(text: string, answers: [string, () => unknown][]) => HTMLElement} */
function offer(text, answers) {
  const buttons = answers.map(([label, action], place) =>
    button(label, action, { style: place === 0 ? "slim sun" : "slim" }),
  );
  return el("div", { class: "offer-bar" }, el("p", {}, text), row(buttons));
}
