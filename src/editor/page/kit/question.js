// A question that must be answered before anything else is done.

import { button, row } from "./controls.js";
import { el, freshId } from "./dom.js";

/** @typedef {[label: string, action: () => unknown, look?: Parameters<typeof button>[2]]} Choice */

/** The first choice must lose nothing: Escape and Back take it. @type {(question: string, note: string | undefined, choices: Choice[]) => void} */
export function ask(question, note, choices) {
  const id = freshId();
  /** @param {Choice} choice */
  const choose = ([label, action, look]) =>
    button(label, () => Promise.resolve(carryOut(action)).finally(() => dialog.close()), look);
  let isAnswered = false;
  const carryOut = (/** @type {Choice[1]} */ action) =>
    isAnswered || ((isAnswered = true), action());
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    {
      class: "panel",
      "aria-labelledby": id,
      onclose: () => [dialog.remove(), carryOut(choices[0][1])],
    },
    el("h2", { id }, question),
    note && el("p", {}, note),
    row(choices.map(choose)),
  );
  document.body.append(dialog);
  dialog.showModal();
}
