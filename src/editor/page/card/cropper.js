// A photo under its card's window. It follows the hand here, and the core is told afterwards.

import { actions, freshActionId } from "../bridge/index.js";
import { edit } from "../kit/commands.js";
import { button, note, row } from "../kit/controls.js";
import { deck, faceOf, follow } from "../kit/deck.js";
import { el, freshId, measure, measureWindow } from "../kit/dom.js";
import { labelled, slider } from "../kit/fields.js";
import { drawn } from "../kit/picture.js";
import { say } from "../kit/words.js";
import { trackGestures } from "./gestures.js";
import { CLOSEST, Views } from "./view.js";

/** @import { Cropping, Fractions } from "../bridge/protocol.js" */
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
  const zoom = slider({ min: 0, max: 1, step: 0.01, value: 0 });
  const tilt = slider({ min: -QUARTER / 2, max: QUARTER / 2, step: 0.5 });

  /** @type {{ views: Views, view: View } | undefined} */
  let framing;
  /** The quarter turns, apart from the tilt, so that the slider does not jump at its ends. */
  let quarters = 0;
  /** Who chose the crop on show, which may not be saved yet. @type {Cropping} */
  let cropping = "auto";
  let [saving, step] = [0, freshActionId()];
  const picture = faceOf(id)?.picture ?? "";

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
    if (!face || !state || !photo.naturalWidth || saving > 0) return;
    const size = { width: photo.naturalWidth, height: photo.naturalHeight };
    const views = new Views(size, state.layout.aspect, face.background !== "keep");
    measureWindow(surface, face.underCaption ? state.layout.stage : state.layout.window);
    measureWindow(window, face.underCaption ?? state.layout.window);
    cropping = face.cropping;
    quarters = QUARTER * Math.round(face.rotate / QUARTER);
    show(views, views.fromCrop(face.crop ?? [0, 0, 1, 1], face.rotate));
    surface.setAttribute("aria-busy", "false");
  }

  /** @param {(views: Views, view: View) => View} change */
  function adjust(change) {
    if (!framing) return;
    const { views } = framing;
    const view = change(views, framing.view);
    show(views, view);
    cropping = "part";
    void save(views.toCrop(view), view.angle, gestures.isHeld() ? Infinity : REST_MS);
  }

  /**
   * A crop is always saved together with its turn.
   * @param {Fractions | "none" | null} crop
   * @param {number | null} angle
   * @param {number} rest
   */
  async function save(crop, angle, rest) {
    const keys = { crop, rotate: angle === null ? null : angle % FULL_TURN };
    saving += 1;
    await edit({ kind: "frame", face: id, picture, keys }, { id: step, rest });
    saving -= 1;
    if (saving === 0) step = freshActionId();
    showSaved();
  }

  /** Leaves the crop to the core. @type {(how: "auto" | "none", angle: number | null) => unknown} */
  function reframe(how, angle) {
    [cropping, step] = [how, freshActionId()];
    return save(how === "auto" ? null : how, angle, 0);
  }

  /** A crop that the user has not touched is left for the core to choose afresh. */
  function turn() {
    if (!framing) return;
    const { views } = framing;
    const view = views.turned(framing.view, framing.view.angle + QUARTER);
    quarters += QUARTER;
    step = freshActionId();
    show(views, view);
    void (cropping === "part"
      ? save(views.toCrop(view), view.angle, 0)
      : reframe(cropping, view.angle));
  }

  const gestures = trackGestures(surface, window, {
    move: (right, down) => adjust((views, view) => views.moved(view, right, down)),
    zoom: (factor, about) => adjust((views, view) => views.zoomed(view, factor, about)),
    release: actions.sendDraft,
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
  photo.addEventListener("load", showSaved);
  void drawn({ kind: "photo", face: id, rotate: 0 }, PHOTO_WIDTH, left).then((blob) => {
    if (blob && !left.aborted) photo.src = URL.createObjectURL(blob);
    left.addEventListener("abort", () => URL.revokeObjectURL(photo.src));
  });

  const style = "slim";
  const tools = row(
    button(say("crop.turn"), turn, { icon: "turn", style }),
    button(say("crop.auto"), () => reframe("auto", null), { icon: "wand", style }),
    button(say("crop.whole"), () => reframe("none", framing?.view.angle ?? null), {
      icon: "whole",
      style,
    }),
  );
  const sliders = el(
    "div",
    { class: "pair" },
    labelled({ label: say("crop.zoom") }, zoom),
    labelled({ label: say("crop.tilt") }, tilt),
  );
  const element = el("div", { class: "cropper" }, surface, help, sliders, tools);
  return follow(element, showSaved);
}
