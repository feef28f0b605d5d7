// Lining the backs up with the fronts. Most printers need only the shift, so the rest is folded away.

import { set } from "../kit/commands.js";
import { button, fold, note, row } from "../kit/controls.js";
import { deck, shownIf } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { numberField } from "../kit/fields.js";
import { download } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { post } from "../kit/notices.js";
import { say } from "../kit/words.js";

/** @import { Gauge } from "../bridge/protocol.js" */
/** @import { Child } from "../kit/dom.js" */

export function calibrationFold() {
  const getSheet = () => download({ kind: "pdf", document: "calibration" });
  const get = button(say("calibration.get"), getSheet, { icon: "download", style: "sun" });
  get.dataset.key = "calibration";
  const reset = () =>
    set({ "print.back_offset": null, "print.back_angle": null, "print.scale": null });
  const { settings } = deck() ?? {};
  const isInUse =
    settings?.["print.back_angle"] || settings?.["print.scale"].some((it) => it !== 100);
  const more = el("details", { class: "more", open: Boolean(isInUse) });
  more.append(
    el("summary", {}, say("calibration.more"), icon("right")),
    el(
      "ul",
      { class: "steps" },
      onBothSides(step("askew", pair(reading("scale-b")))),
      step("scale", pair(reading("line-x"), reading("line-y"))),
    ),
  );
  const steps = el(
    "ol",
    { class: "steps" },
    step("print", row(get)),
    onBothSides(
      step("flip", row(button(say("calibration.swap"), swapEdge, { style: "slim" }))),
      /^duplex/,
    ),
    onBothSides(step("read", pair(reading("scale-a"), reading("scale-y")))),
    step("again", row(button(say("calibration.reset"), reset, { icon: "undo", style: "slim" }))),
  );
  return fold("ruler", say("calibration.title"), note(say("calibration.lead")), steps, more);
}

/** @param {Gauge} gauge */
function reading(gauge) {
  return numberField({
    key: `reading.${gauge}`,
    label: say(`calibration.${gauge}`),
    read: (state) => state.readings[gauge] ?? 0,
    edit: (typed) => ({ kind: "calibrate", gauge, typed: String(typed) }),
  });
}

/** @param {...Child} fields */
function pair(...fields) {
  return el("div", { class: "pair" }, fields);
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
function onBothSides(step, backs = /^duplex|^by-hand/) {
  return shownIf(step, ({ settings }) => backs.test(settings["print.backs"]));
}

async function swapEdge() {
  const backs = deck()?.settings["print.backs"] === "duplex-long" ? "duplex-short" : "duplex-long";
  if (await set({ "print.backs": backs })) {
    post("edge", "passing", el("p", {}, say(`how-to-print.${backs}`)));
  }
}
