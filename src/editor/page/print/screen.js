// Printing: paper, sides, ink and one button, beside the real sheets. The rest is folded away.

import { button, enable, fold, heading, note, panel, row } from "../kit/controls.js";
import { follow, shownIf } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { choice, numberField, options, setting, settingChoice } from "../kit/fields.js";
import { tileGroup, toggle } from "../kit/fields.js";
import { download } from "../kit/files.js";
import { samplePicture } from "../kit/picture.js";
import { say } from "../kit/words.js";
import { calibrationFold } from "./calibration.js";
import { diagram } from "./diagrams.js";
import { drawingFold, exportFold, paperFold, reprintFold } from "./folds.js";
import { printouts } from "./printouts.js";
import { byHand, sidesQuestion } from "./sides.js";

/** @import { Order } from "../bridge/protocol.js" */
/** @import { Route } from "../kit/route.js" */

/** @type {(route: Route, left: AbortSignal) => HTMLElement} */
export function printScreen(_, left) {
  const papers = options("print.paper", ["a4", "letter", "a3"], diagram);
  const inks = settingChoice("print.ink", (ink) => samplePicture({ with: { "print.ink": ink } }));
  const extras = tileGroup({ label: say("printing.extras") }, [
    toggle(setting("print.box"), diagram("box")),
    toggle(setting("print.booklet"), diagram("booklet")),
  ]);
  const { inTheWay, list, viewer } = printouts(left);
  const hurry = el(
    "div",
    { class: "offer-bar" },
    el("p", {}, say("printing.hurry")),
    getter("printing.quick", { kind: "pdf", document: "quick" }, "slim"),
  );
  const controls = [
    heading(say("printing.title")),
    inTheWay,
    hurry,
    panel(
      say("printing.printer"),
      choice(setting("print.paper"), papers),
      sidesQuestion(),
      inks,
      row(getter("printing.everything", { kind: "game" }, "big sun")),
      note(say("printing.everything-note")),
      byHand(),
    ),
    fold("trophy", say("printing.files"), extras, boxFit(), list),
    fold(
      "hand",
      say("printing.more"),
      calibrationFold(),
      drawingFold(),
      reprintFold(),
      paperFold(),
      exportFold(),
    ),
  ];
  return el("div", { class: "with-preview" }, el("div", { class: "stack" }, controls), viewer);
}

/** @type {(words: string, order: Order, style: string) => HTMLElement} */
function getter(words, order, style) {
  const element = button(say(words), () => download(order), { icon: "download", style });
  return follow(element, ({ printable }) => enable(element, printable));
}

function boxFit() {
  const stock = numberField(setting("print.stock"));
  const element = el("div", { class: "pair" }, stock, toggle(setting("print.sleeves")));
  return shownIf(element, ({ settings }) => settings["print.box"]);
}
