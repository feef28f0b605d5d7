// What is behind a person: the three ways side by side, a brush to mend the outline, and the light.

import { note } from "../kit/controls.js";
import { deck, faceOf, shownIf } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { bind, choice, labelled, options, slider, wordsFor } from "../kit/fields.js";
import { picture } from "../kit/picture.js";
import { say } from "../kit/words.js";
import { brush } from "./brush.js";

/** @import { FaceId } from "../bridge/protocol.js" */

/** @param {FaceId} face */
export function backgrounds(face) {
  if (!deck()?.choices.hasModels) return note(say("background.no-models"));
  const ways = wordsFor("face.background").filter((way) => way !== "auto");
  const preview = (/** @type {string} */ background) =>
    picture("card", () => faceOf(face) && { kind: "background", face, background });
  const tiles = choice(
    {
      key: "background",
      label: say("background.label"),
      read: () => faceOf(face)?.background ?? "keep",
      edit: (background) => ({ kind: "change", face, keys: { background } }),
    },
    options("background", ways, preview),
    "backgrounds",
  );
  const mending = shownIf(brush(face), () => faceOf(face)?.background !== "keep");
  return el("div", { class: "stack" }, tiles, mending);
}

/** @param {FaceId} face */
export function brightness(face) {
  const domain = deck()?.choices.domains["face.brightness"];
  const { min = -1, max = 1 } = domain?.kind === "range" ? domain : {};
  const input = slider({ min, max, step: 0.05 });
  const binding = {
    key: "brightness",
    label: say("finish.brightness"),
    read: () => faceOf(face)?.brightness ?? 0,
    edit: (/** @type {number | string} */ value) =>
      /** @type {const} */ ({ kind: "change", face, keys: { brightness: Number(value) || null } }),
  };
  const show = (/** @type {number} */ value) => (input.valueAsNumber = value);
  return labelled(
    binding,
    bind(input, binding, () => input.valueAsNumber, show),
  );
}
