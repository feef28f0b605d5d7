// The rarer jobs: a class's drawings, lost cards, the copy shop and the exports.

import { button, enable, fold, note, row } from "../kit/controls.js";
import { deck, faceOf, follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { facePicker } from "../kit/face-picker.js";
import { labelled, numberField, setting, settingChoice } from "../kit/fields.js";
import { download } from "../kit/files.js";
import { picture } from "../kit/picture.js";
import { sizeField } from "../kit/size-field.js";
import { say } from "../kit/words.js";
import { diagram } from "./diagrams.js";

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
    numberField(setting("print.blank")),
  );
}

export function reprintFold() {
  /** @type {Set<string>} */
  const ticked = new Set();
  const faces = () => [...ticked].filter(faceOf);
  const order = () => download({ kind: "reprint", faces: faces() });
  const get = button(say("reprint.get"), order, { icon: "download", style: "sun" });
  const update = () => enable(get, faces().length > 0);
  const picker = facePicker({ label: say("reprint.which"), note: say("reprint.note") }, (face) => {
    const input = el("input", { type: "checkbox", checked: ticked.has(face) });
    input.addEventListener("change", () => {
      ticked[input.checked ? "add" : "delete"](face);
      update();
    });
    return input;
  });
  return fold("emblem", say("reprint.title"), picker, row(follow(get, update)));
}

export function paperFold() {
  return fold(
    "scissors",
    say("printing.cutting"),
    sizeField("print.paper", say("print.paper.all")),
    settingChoice("print.backs", diagram),
    settingChoice("print.marks", (way) => diagram(`marks-${way}`)),
    numberField(setting("print.gutter")),
  );
}

export function exportFold() {
  const address = el("input", { type: "text", inputmode: "url", autocomplete: "off" });
  const rows = (deck()?.choices.exports ?? []).map((target) => {
    const name = say(`export.${target}`);
    const url = () => (target === "tts" && address.value.trim()) || null;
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
