// Lining the backs up with the fronts, one step at a time.

import { set } from "../kit/commands.js";
import { button, fold, note, row } from "../kit/controls.js";
import { deck, follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { numberField, setting } from "../kit/fields.js";
import { download } from "../kit/files.js";
import { post } from "../kit/notices.js";
import { say } from "../kit/words.js";

/** @import { Keys, Settings, State } from "../bridge/protocol.js" */
/** @import { Child } from "../kit/dom.js" */

const OFFSET = { min: -20, max: 20, step: 0.5 };
const SCALE = { min: 50, max: 200, step: 0.1 };
const ANGLE = { min: -10, max: 10, step: 0.005 };
/** By how many mm scales A and B differ for each degree. Only small sheets print another. */
const USUAL_DIVISOR = 4;
const USUAL_PAPERS = ["a4", "letter", "a3", "legal", "tabloid"];

export function calibrationFold() {
  const getSheet = () => download({ kind: "pdf", document: "calibration" });
  const reset = () =>
    set({ "print.back_offset": null, "print.back_angle": null, "print.scale": null });
  const corrections = el(
    "div",
    { class: "pair" },
    pair("print.back_offset", { ...OFFSET, step: 0.05 }),
    numberField(setting("print.back_angle"), ANGLE),
  );
  const steps = el(
    "ol",
    { class: "steps" },
    step(
      "print",
      row(button(say("calibration.get"), getSheet, { icon: "download", style: "sun" })),
    ),
    step("scale", el("div", { class: "pair" }, pair("print.scale", SCALE))),
    onBothSides(step("flip", row(button(say("calibration.swap"), swapEdge, { style: "slim" })))),
    onBothSides(step("read", readings())),
    onBothSides(step("result", corrections)),
    step("again", row(button(say("calibration.reset"), reset, { icon: "undo", style: "slim" }))),
  );
  return fold("ruler", say("calibration.title"), note(say("calibration.lead")), steps);
}

/**
 * @param {string} name
 * @param {Child} control
 */
function step(name, control) {
  return el(
    "li",
    {},
    el("div", { class: "stack" }, el("p", {}, say(`calibration.${name}`)), control),
  );
}

/** @param {HTMLElement} step */
function onBothSides(step) {
  return follow(step, ({ settings }) => {
    step.hidden = !settings["print.backs"].startsWith("duplex");
  });
}

async function swapEdge() {
  const backs = deck()?.settings["print.backs"] === "duplex-long" ? "duplex-short" : "duplex-long";
  if (await set({ "print.backs": backs })) {
    post("edge", "passing", el("p", {}, say(`how-to-print.${backs}`)));
  }
}

/** A shift moves scales A and B alike, and a turn moves them apart. */
function readings() {
  let divisor = USUAL_DIVISOR;
  const scales = numberFields(
    "readings",
    ["A", "B", "Y"].map((name) => say("calibration.reading", { name })),
    OFFSET,
    ({ "print.back_offset": [x, y], "print.back_angle": angle }) =>
      [x + (angle * divisor) / 2, x - (angle * divisor) / 2, y].map(rounded),
    ([a, b, y]) => ({
      "print.back_offset": [rounded((a + b) / 2), y],
      "print.back_angle": rounded((a - b) / divisor),
    }),
  );
  const binding = {
    key: "divisor",
    label: say("calibration.divisor"),
    read: () => divisor,
    write: async (/** @type {number} */ number) => number > 0 && (divisor = number),
  };
  const divisorField = numberField(binding, { min: 0.5, max: USUAL_DIVISOR, step: 0.5 });
  follow(divisorField, ({ settings }) => {
    divisorField.hidden = USUAL_PAPERS.includes(settings["print.paper"]);
    if (divisorField.hidden) divisor = USUAL_DIVISOR;
  });
  return el("div", { class: "pair" }, divisorField, scales);
}

/**
 * A key that holds two numbers, across and down.
 * @param {"print.scale" | "print.back_offset"} key
 * @param {typeof OFFSET} range
 */
function pair(key, range) {
  const labels = [say(`${key}.x`), say(`${key}.y`)];
  return numberFields(
    key,
    labels,
    range,
    (settings) => settings[key],
    (both) => ({ [key]: both }),
  );
}

/**
 * Fields that are saved together.
 * @param {string} key
 * @param {string[]} labels
 * @param {typeof OFFSET} range
 * @param {(settings: Settings) => number[]} numbersOf
 * @param {(numbers: number[]) => Keys} keysOf
 */
function numberFields(key, labels, range, numbersOf, keysOf) {
  /** As last entered, while that is still on its way. @type {number[] | undefined} */
  let entered;
  return labels.map((label, place) => {
    const write = async (/** @type {number} */ value) => {
      const settings = deck()?.settings;
      if (!settings) return;
      const numbers = (entered = (entered ?? numbersOf(settings)).with(place, value));
      await set(keysOf(numbers));
      if (entered === numbers) entered = undefined;
    };
    const read = (/** @type {State} */ state) => numbersOf(state.settings)[place];
    return numberField({ key, label, read, write }, range);
  });
}

/** @param {number} number */
function rounded(number) {
  return Number(number.toFixed(3));
}
