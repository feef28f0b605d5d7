import { el } from "./dom.js";
import { settingChoice } from "./fields.js";
import { modelPicture } from "./picture.js";

/** The faces that stand for each pack. @type {Record<string, string[]>} */
const SAMPLES = { classic: ["cheeky", "moose"], feelings: ["happy", "sad"] };

export function packChoice() {
  return settingChoice("pack", (pack) =>
    el("div", { class: "pack" }, SAMPLES[pack].map(modelPicture)),
  );
}
