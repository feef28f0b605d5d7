// A size of card or paper: one with a name, or any other.

import { el } from "./dom.js";
import { selectField, setting, textField, wordsFor } from "./fields.js";
import { say, sayIfAny } from "./words.js";

/**
 * @param {"cards.large" | "cards.small" | "print.paper"} key
 * @param {string} [label]
 */
export function sizeField(key, label = say(`${key}.label`)) {
  const binding = { ...setting(key), label };
  const named = wordsFor(key).map((value) => ({
    value,
    label: sayIfAny(`size.${value}`) ?? value.replace(/^[a-z]+\d$|^./, (it) => it.toUpperCase()),
  }));
  const measured = textField({
    ...binding,
    label: say(`${key}.other`),
    note: say("size.example"),
    read: (state) => (/^\d/.test(binding.read(state)) ? binding.read(state) : ""),
  });
  return el("div", { class: "pair" }, selectField(binding, named), measured);
}
