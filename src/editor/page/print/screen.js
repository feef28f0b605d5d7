// Printing: the common choices by picture, the rare ones folded away, beside the real sheets.

import { heading, panel } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { choice, numberField, options, setting, settingChoice } from "../kit/fields.js";
import { tileGroup, toggle } from "../kit/fields.js";
import { samplePicture } from "../kit/picture.js";
import { say } from "../kit/words.js";
import { calibrationFold } from "./calibration.js";
import { diagram } from "./diagrams.js";
import { drawingFold, exportFold, paperFold, reprintFold } from "./folds.js";
import { printouts } from "./printouts.js";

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
  const controls = [
    heading(say("printing.title")),
    inTheWay,
    panel(
      say("printing.printer"),
      choice(setting("print.paper"), papers),
      settingChoice("print.backs", diagram),
      inks,
      extras,
      boxFit(),
    ),
    list,
    calibrationFold(),
    drawingFold(),
    reprintFold(),
    paperFold(),
    exportFold(),
  ];
  return el("div", { class: "with-preview" }, el("div", { class: "stack" }, controls), viewer);
}

function boxFit() {
  const stock = numberField(setting("print.stock"));
  const element = el("div", { class: "pair" }, stock, toggle(setting("print.sleeves")));
  return follow(element, ({ settings }) => (element.hidden = !settings["print.box"]));
}
