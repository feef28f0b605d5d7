// A size of card or paper: one with a name, or any other.

import { el } from "./dom.js";
import { selectField, setting, textField } from "./fields.js";
import { say } from "./words.js";

/** @import { Option } from "./fields.js" */

/**
 * @param {"cards.large" | "cards.small" | "print.paper"} key
 * @param {Option[]} named
 * @param {string} [label]
 */
export function sizeField(key, named, label = say(`${key}.label`)) {
  const binding = { ...setting(key), label };
  const measured = textField({
    ...binding,
    label: say(`${key}.other`),
    note: say("size.example"),
    read: (state) => (/^\d/.test(binding.read(state)) ? binding.read(state) : ""),
  });
  return el("div", { class: "pair" }, selectField(binding, named), measured);
}
