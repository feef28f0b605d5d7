// Lining the backs up with the fronts. Most printers need only the shift, so the rest is folded away.

import { set } from "../kit/commands.js";
import { button, fold, note, row } from "../kit/controls.js";
import { deck, follow } from "../kit/deck.js";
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
  // Until scale B is asked for, it is taken to say the same as A.
  const scaleA = reading("scale-a", () => (more.open ? "scale-a" : "across"));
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
    onBothSides(step("flip", row(button(say("calibration.swap"), swapEdge, { style: "slim" })))),
    onBothSides(step("read", pair(scaleA, reading("scale-y")))),
    step("again", row(button(say("calibration.reset"), reset, { icon: "undo", style: "slim" }))),
  );
  return fold("ruler", say("calibration.title"), note(say("calibration.lead")), steps, more);
}

/**
 * @param {Gauge} gauge
 * @param {() => Gauge} meant What a number that is typed there stands for.
 */
function reading(gauge, meant = () => gauge) {
  return numberField({
    key: `reading.${gauge}`,
    label: say(`calibration.${gauge}`),
    read: (state) => state.readings[gauge] ?? 0,
    edit: (typed) => ({ kind: "calibrate", gauge: meant(), typed: String(typed) }),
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
