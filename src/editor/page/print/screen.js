// Printing: the common choices by picture, the rare ones folded away, beside the real sheets.

import { heading, panel } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { choice, numberField, options, setting, tileGroup, toggle } from "../kit/fields.js";
import { samplePicture } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { say } from "../kit/words.js";
import { calibrationFold } from "./calibration.js";
import { diagram } from "./diagrams.js";
import { drawingFold, exportFold, paperFold, reprintFold } from "./folds.js";
import { printouts } from "./printouts.js";

/** @import { State } from "../bridge/protocol.js" */

export function printScreen() {
  const papers = options("print.paper", ["a4", "letter", "a3"], diagram);
  const backs = options("print.backs", ["duplex-long", "duplex-short", "fold", "none"], diagram);
  const inks = options("print.ink", ["full", "saver", "outline", "mono"], (ink) =>
    samplePicture({ with: { "print.ink": ink } }),
  );
  const extras = tileGroup({ label: say("printing.extras") }, [
    toggle(setting("print.box"), diagram("box")),
    toggle(setting("print.booklet"), diagram("booklet")),
  ]);
  const { list, viewer } = printouts();
  const controls = [
    heading(say("printing.title")),
    problemList(inTheWay),
    panel(
      say("printing.printer"),
      choice(setting("print.paper"), papers),
      choice(setting("print.backs"), backs),
      choice(setting("print.ink"), inks),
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

/** @param {State} state */
function inTheWay({ problems, faces }) {
  const ofFaces = faces.flatMap((face, place) =>
    face.problems.filter(({ severity, faces }) => severity === "error" && faces[0] === place),
  );
  return [...problems, ...ofFaces];
}

function boxFit() {
  const stock = numberField(setting("print.stock"), { min: 0.05, max: 3, step: 0.01 });
  const element = el("div", { class: "pair" }, stock, toggle(setting("print.sleeves")));
  return follow(element, ({ settings }) => (element.hidden = !settings["print.box"]));
}
