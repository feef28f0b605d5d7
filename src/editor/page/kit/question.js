// A question that must be answered before anything else is done.

import { button, row } from "./controls.js";
import { el, freshId } from "./dom.js";

/** @typedef {[label: string, action: () => unknown, look?: Parameters<typeof button>[2]]} Choice */

/** @type {(question: string, note: string | undefined, choices: Choice[]) => void} */
export function ask(question, note, choices) {
  const id = freshId();
  /** @param {Choice} choice */
  const choose = ([label, action, look]) =>
    button(label, () => Promise.resolve(action()).finally(() => dialog.close()), look);
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "panel", "aria-labelledby": id, onclose: () => dialog.remove() },
    el("h2", { id }, question),
    note && el("p", {}, note),
    row(choices.map(choose)),
  );
  document.body.append(dialog);
  dialog.showModal();
}
