// The rarer jobs: a class's drawings, lost cards, the copy shop and the exports.

import { button, enable, fold, note, row } from "../kit/controls.js";
import { deck, position } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { facePicker } from "../kit/face-picker.js";
import { choice, labelled, numberField, options, setting } from "../kit/fields.js";
import { download } from "../kit/files.js";
import { picture } from "../kit/picture.js";
import { sizeField } from "../kit/size-field.js";
import { say } from "../kit/words.js";
import { diagram } from "./diagrams.js";

const PAPERS = ["A4", "Letter", "A3", "A5", "Legal", "Tabloid", "B4", "B5", "SRA3"];
const TARGETS = /** @type {const} */ (["press", "png", "tgc", "mpc", "cut", "tts"]);

export function drawingFold() {
  const order = () => download({ kind: "pdf", document: "worksheet" });
  const get = button(say("drawing.get"), order, { icon: "download", style: "sun" });
  get.dataset.key = "worksheet";
  const steps = ["print", "draw", "add"].map((step) => el("li", {}, say(`drawing.${step}`)));
  return fold(
    "pencil",
    say("drawing.title"),
    el(
      "div",
      { class: "illustrated" },
      picture("page", () => ({ kind: "page", document: "worksheet", page: 0 })),
      el("div", { class: "stack" }, el("ol", { class: "steps" }, steps), row(get)),
    ),
    numberField(setting("print.blank"), { min: 0, max: 240 }),
  );
}

export function reprintFold() {
  /** Ids, which outlast a change of order. @type {string[]} */
  let lost = [];
  const positions = () => lost.map(position).filter((face) => face >= 0);
  const order = () => download({ kind: "pdf", document: "cards", only: positions() });
  const get = button(say("reprint.get"), order, { icon: "download", style: "sun" });
  enable(get, false);
  const picker = facePicker({
    key: "only",
    label: say("reprint.which"),
    note: say("reprint.note"),
    read: positions,
    write: async (faces) => {
      lost = faces.map((face) => deck()?.faces[face].id ?? "");
      enable(get, lost.length > 0);
    },
  });
  return fold("emblem", say("reprint.title"), picker, row(get));
}

export function paperFold() {
  const papers = PAPERS.map((label) => ({ value: label.toLowerCase(), label }));
  const marks = options("print.marks", ["all", "edge", "none"], (way) => diagram(`marks-${way}`));
  return fold(
    "scissors",
    say("printing.cutting"),
    sizeField("print.paper", papers, say("print.paper.all")),
    choice(setting("print.marks"), marks),
    numberField(setting("print.gutter"), { min: 0, max: 50, step: 0.5 }),
  );
}

export function exportFold() {
  const address = el("input", { type: "text", inputmode: "url", autocomplete: "off" });
  const rows = TARGETS.map((target) => {
    const name = say(`export.${target}`);
    const url = () => (target === "tts" && address.value.trim()) || undefined;
    const order = () => download({ kind: "export", target, url: url() });
    return el(
      "li",
      {},
      el("div", {}, el("strong", {}, name), note(say(`export.${target}-note`))),
      button(say("export.get", { name }), order, { icon: "download", style: "round" }),
    );
  });
  return fold(
    "printer",
    say("export.title"),
    el("ul", { class: "downloads" }, rows),
    labelled({ label: say("export.url"), note: say("export.url-note") }, address),
  );
}
