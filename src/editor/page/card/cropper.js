// A photo under its card's window. It follows the hand here, and the core is told afterwards.

import { button, note, row } from "../kit/controls.js";
import { deck, follow, position } from "../kit/deck.js";
import { el, freshId, measure } from "../kit/dom.js";
import { change, faceOf } from "../kit/face-edits.js";
import { labelled } from "../kit/fields.js";
import { drawn } from "../kit/picture.js";
import { say } from "../kit/words.js";
import { trackGestures } from "./gestures.js";
import { CLOSEST, Views } from "./view.js";

/** @import { FaceChange } from "../bridge/protocol.js" */
/** @import { View } from "./view.js" */

const PHOTO_WIDTH = 1400;
/** A run of keys or of the wheel is saved as one change, once it has rested this long. */
const REST_MS = 300;
const QUARTER = 90;
const FULL_TURN = 360;

/**
 * @param {string} id
 * @param {AbortSignal} left
 */
export function cropper(id, left) {
  const photo = el("img", { alt: "", draggable: "false" });
  const window = el("div", { class: "window" }, photo);
  const help = Object.assign(note(say("crop.help")), { id: freshId() });
  const surface = el(
    "div",
    {
      class: "crop-surface",
      tabindex: 0,
      role: "application",
      "data-key": "crop",
      "aria-label": say("crop.label"),
      "aria-describedby": help.id,
      "aria-busy": "true",
    },
    el("div", { class: "crop-card" }, window, el("div", { class: "card-frame" })),
  );
  const zoom = el("input", { type: "range", min: 0, max: 1, step: 0.01, value: 0 });
  const tilt = el("input", { type: "range", min: -QUARTER / 2, max: QUARTER / 2, step: 0.5 });

  /** @type {{ views: Views, view: View } | undefined} */
  let framing;
  /** The quarter turns, apart from the tilt, so that the slider does not jump at its ends. */
  let quarters = 0;
  let [isUnsaved, saving, timer] = [false, 0, 0];

  /** @type {(views: Views, view: View) => void} */
  function show(views, view) {
    framing = { views, view };
    measure(photo, {
      x: -view.x / view.height,
      y: -view.y / view.height,
      width: views.picture.width / view.height,
      angle: `${view.angle}deg`,
    });
    zoom.valueAsNumber = Math.log(views.widest(view.angle) / view.height) / Math.log(CLOSEST);
    tilt.valueAsNumber = view.angle - quarters;
  }

  function showSaved() {
    const [face, state] = [faceOf(id), deck()];
    if (!face || !state || !photo.naturalWidth || isUnsaved || saving > 0) return;
    const size = { width: photo.naturalWidth, height: photo.naturalHeight };
    const views = new Views(size, state.layout.aspect);
    quarters = QUARTER * Math.round(face.rotate / QUARTER);
    show(views, views.fromCrop(face.crop ?? [0, 0, 1, 1], face.rotate));
    surface.setAttribute("aria-busy", "false");
  }

  /** @param {(views: Views, view: View) => View} step */
  function adjust(step) {
    if (!framing) return;
    show(framing.views, step(framing.views, framing.view));
    isUnsaved = true;
    clearTimeout(timer);
    if (!gestures.isHeld()) timer = setTimeout(saveView, REST_MS);
  }

  async function saveView() {
    if (!framing || !isUnsaved) return;
    const { views, view } = framing;
    await save({ crop: views.toCrop(view), rotate: view.angle % FULL_TURN });
  }

  /** @param {FaceChange} keys */
  async function save(keys) {
    clearTimeout(timer);
    isUnsaved = false;
    saving += 1;
    await change(id, keys);
    saving -= 1;
    showSaved();
  }

  /** A crop that the user has not touched is left for the core to choose afresh. */
  function turn() {
    const isChosen = isUnsaved || faceOf(id)?.cropping === "part";
    quarters += QUARTER;
    adjust((views, view) => views.turned(view, view.angle + QUARTER));
    void (isChosen ? saveView() : save({ rotate: (framing?.view.angle ?? 0) % FULL_TURN }));
  }

  const gestures = trackGestures(surface, window, {
    move: (right, down) => adjust((views, view) => views.moved(view, right, down)),
    zoom: (factor, about) => adjust((views, view) => views.zoomed(view, factor, about)),
    release: saveView,
  });
  zoom.addEventListener("input", () =>
    adjust((views, view) => {
      const height = views.widest(view.angle) / CLOSEST ** zoom.valueAsNumber;
      return views.zoomed(view, view.height / height);
    }),
  );
  tilt.addEventListener("input", () =>
    adjust((views, view) => views.turned(view, quarters + tilt.valueAsNumber)),
  );
  left.addEventListener("abort", saveView);
  photo.addEventListener("load", showSaved);
  void drawn({ kind: "photo", face: position(id), rotate: 0 }, PHOTO_WIDTH, left).then((blob) => {
    if (blob && !left.aborted) photo.src = URL.createObjectURL(blob);
    left.addEventListener("abort", () => URL.revokeObjectURL(photo.src));
  });

  const style = "slim";
  const tools = row(
    button(say("crop.turn"), turn, { icon: "turn", style }),
    button(say("crop.auto"), () => save({ crop: null, rotate: null }), { icon: "wand", style }),
    button(say("crop.whole"), () => save({ crop: "none" }), { icon: "whole", style }),
  );
  const sliders = el(
    "div",
    { class: "pair" },
    labelled({ label: say("crop.zoom") }, zoom),
    labelled({ label: say("crop.tilt") }, tilt),
  );
  const saveOnLeaving = { onfocusout: saveView, onpointerleave: saveView };
  const element = el("div", { class: "cropper", ...saveOnLeaving }, surface, help, sliders, tools);
  return follow(element, showSaved);
}
