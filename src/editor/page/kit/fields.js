// Fields that show one value of the deck, and save it as soon as it is changed.

import { actions, freshActionId } from "../bridge/index.js";
import { edit } from "./commands.js";
import { note } from "./controls.js";
import { deck, follow } from "./deck.js";
import { el, freshId } from "./dom.js";
import { language, say, sayIfAny } from "./words.js";

/** @import { Edit, Settings, State } from "../bridge/protocol.js" */

/**
 * @template Value
 * @typedef {object} Binding
 * @property {string} key What problems call it.
 * @property {string} label
 * @property {string} [note]
 * @property {boolean} [isWords] Any half of it will do, so it is saved while it is typed.
 * @property {(state: State) => Value} read
 * @property {(value: Value | string) => Edit} edit A number is handed on as it was typed.
 */

/** @typedef {{ value: string, label: string, note?: string, picture?: Element }} Option */

const TYPING_REST_MS = 700;
const SLIDE_PIXELS = 6;
/** The mouse events that a browser makes of a tap come within this time. */
const TAP_MS = 100;

/**
 * A key of the deck file. Its words are in the table of the same name.
 * @template {keyof Settings} Key
 * @param {Key} key
 * @returns {Binding<Settings[Key]>}
 */
export function setting(key) {
  return {
    key,
    label: say(`${key}.label`),
    note: sayIfAny(`${key}.note`),
    read: (state) => state.settings[key],
    edit: (value) => ({ kind: "set", keys: { [key]: value === "" ? null : value } }),
  };
}

/**
 * The words that the core offers for a key.
 * @param {keyof Settings | `face.${string}`} key
 */
export function wordsFor(key) {
  const domain = deck()?.choices.domains[key];
  return domain && "words" in domain ? domain.words : [];
}

/**
 * A setting that is one of a few words, each on a tile.
 * @param {keyof Settings} key
 * @param {(value: string) => Element} [pictureOf]
 */
export function settingChoice(key, pictureOf) {
  const binding = /** @type {Binding<string>} */ (setting(key));
  return choice(binding, options(key, wordsFor(key), pictureOf));
}

/**
 * @param {string} table Of the words.
 * @param {string[]} values
 * @param {(value: string) => Element} [pictureOf]
 * @returns {Option[]}
 */
export function options(table, values, pictureOf) {
  return values.map((value) => ({
    value,
    label: say(`${table}.${value}`),
    note: sayIfAny(`${table}.${value}-note`),
    picture: pictureOf?.(value),
  }));
}

/**
 * Ties a control to the deck. What is being typed or saved is not overwritten, and a value that
 * is refused gives way to the one in force. All that is typed in one visit is one step to undo.
 * @template Value
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {Binding<Value>} binding
 * @param {() => Value | string} entered
 * @param {(value: Value) => void} show
 */
export function bind(control, binding, entered, show) {
  let [isTyping, saving, id] = [false, 0, freshActionId()];

  function update() {
    const state = deck();
    if (state && !isTyping && saving === 0) show(binding.read(state));
  }

  function finish() {
    actions.sendDraft();
    [isTyping, id] = [false, freshActionId()];
    update();
  }

  control.dataset.key = binding.key;
  control.addEventListener("input", async () => {
    isTyping = true;
    saving += 1;
    await edit(binding.edit(entered()), { id, rest: binding.isWords ? TYPING_REST_MS : Infinity });
    saving -= 1;
    update();
  });
  control.addEventListener("change", finish);
  control.addEventListener("blur", finish);
  return follow(control, update);
}

/**
 * @param {{ label: string, note?: string }} words
 * @param {HTMLElement} control
 */
export function labelled(words, control) {
  const remark = words.note ? Object.assign(note(words.note), { id: freshId() }) : undefined;
  control.id = freshId();
  if (remark) control.setAttribute("aria-describedby", remark.id);
  const label = el("label", { for: control.id }, words.label);
  return el("div", { class: "field" }, label, control, remark);
}

/**
 * @param {Binding<string>} binding
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
export function textInput(
  binding,
  input = el("input", { type: "text", autocomplete: "off", dir: "auto" }),
) {
  const entered = () => input.value.trim();
  return bind(input, binding, entered, (value) => (input.value = value));
}

/** @type {(binding: Binding<string>, input?: HTMLTextAreaElement) => HTMLElement} */
export function textField(binding, input) {
  return labelled(binding, textInput(binding, input));
}

/**
 * A slider that a finger moves only by going sideways. One that goes up or down scrolls the page.
 * @param {Record<string, number>} range
 */
export function slider(range) {
  const input = el("input", { type: "range", ...range });
  /** @type {{ x: number, y: number, value: string } | undefined} */
  let undecided;
  input.addEventListener("pointerdown", ({ pointerType, x, y }) => {
    undecided = pointerType === "touch" ? { x, y, value: input.value } : undefined;
  });
  input.addEventListener("pointermove", ({ x, y }) => {
    if (undecided && Math.abs(x - undecided.x) > Math.max(SLIDE_PIXELS, Math.abs(y - undecided.y)))
      undecided = undefined;
  });
  input.addEventListener("touchend", () => setTimeout(() => (undecided = undefined), TAP_MS));
  input.addEventListener("input", (event) => {
    if (!undecided) return;
    event.stopImmediatePropagation();
    input.value = undecided.value;
  });
  return input;
}

/**
 * The core reads the number, since a browser's own field takes "1,5" for 15.
 * @param {Binding<number>} binding
 */
export function numberField(binding) {
  const domain = deck()?.choices.domains[binding.key];
  // A phone's number pad has no minus.
  const inputmode = domain?.kind === "range" && domain.min >= 0 && "decimal";
  const input = el("input", { type: "text", class: "number", autocomplete: "off", inputmode });
  const style = { useGrouping: false, maximumFractionDigits: 4 };
  const show = (/** @type {number} */ value) =>
    (input.value = value.toLocaleString(language(), style));
  return labelled(
    binding,
    bind(input, binding, () => input.value.trim(), show),
  );
}

/**
 * A value in force that is not on the list is added to it.
 * @param {Binding<string>} binding
 * @param {Option[]} list
 */
export function selectField(binding, list) {
  const select = el("select", {}, ...list.map(({ label, value }) => new Option(label, value)));
  const show = (/** @type {string} */ value) => {
    const isListed = [...select.options].some((option) => option.value === value);
    if (!isListed) select.add(new Option(value, value));
    select.value = value;
  };
  const entered = () => select.value;
  return labelled(binding, bind(select, binding, entered, show));
}

/** @param {Binding<boolean>} binding */
export function tickBox(binding) {
  const input = el("input", { type: "checkbox" });
  const entered = () => input.checked;
  return bind(input, binding, entered, (value) => (input.checked = value));
}

/**
 * A switch, or a tile to tick if it has a picture.
 * @param {Binding<boolean>} binding
 * @param {Element} [picture]
 */
export function toggle(binding, picture) {
  const input = tickBox(binding);
  if (picture) return tile(input, { ...binding, picture });
  return el("label", { class: "switch" }, input, el("span", {}, binding.label));
}

/**
 * One of a few, each on a tile.
 * @template {string} Value
 * @param {Binding<Value>} binding
 * @param {Option[]} list
 * @param {string} [style]
 */
export function choice(binding, list, style = "") {
  const name = freshId();
  const inputs = list.map(({ value }) => el("input", { type: "radio", name, value }));
  const tiles = list.map((option, place) => tile(inputs[place], option));
  const group = tileGroup(binding, tiles, style);
  return bind(
    group,
    binding,
    () => /** @type {Value} */ (inputs.find((input) => input.checked)?.value),
    (value) => inputs.forEach((input) => (input.checked = input.value === value)),
  );
}

/**
 * @param {{ label: string, note?: string }} words
 * @param {Element[]} tiles
 * @param {string} [style]
 */
export function tileGroup(words, tiles, style = "") {
  return el(
    "fieldset",
    { class: style },
    el("legend", {}, words.label),
    words.note && note(words.note),
    el("div", { class: "tiles" }, tiles),
  );
}

/**
 * @param {HTMLInputElement} input
 * @param {Omit<Option, "value">} option
 */
export function tile(input, { label, note, picture }) {
  return el(
    "label",
    { class: "tile" },
    input,
    picture,
    el("span", { class: "tile-label" }, label),
    note && el("span", { class: "note" }, note),
  );
}
