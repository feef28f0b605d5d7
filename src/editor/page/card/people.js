// The whole photo, in which a tap chooses the person for the card.

import { attempt, attemptAtLength } from "../kit/commands.js";
import { button, note, panel, row } from "../kit/controls.js";
import { deck, follow, position, redraw } from "../kit/deck.js";
import { el, measure } from "../kit/dom.js";
import { change, faceOf } from "../kit/face-edits.js";
import { picture } from "../kit/picture.js";
import { go, goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { Photo, Rect } from "../bridge/protocol.js" */

/** @param {string} id */
export function peoplePanel(id) {
  const body = redraw(
    el("div"),
    () => faceOf(id)?.rotate,
    (rotate) => {
      const element = el("div", { class: "stack", "aria-busy": "true" });
      void attempt("photo", { face: position(id), rotate }).then((photo) => {
        if (photo) element.append(whole(id, photo), tools(id, photo));
        element.removeAttribute("aria-busy");
      });
      return [element];
    },
  );
  return panel(say("people.title"), note(say("people.lead")), body);
}

/**
 * @param {string} id
 * @param {Photo} photo
 */
function whole(id, photo) {
  const { rotate, size, people } = photo;
  const image = picture("", () => faceOf(id) && { kind: "photo", face: position(id), rotate });
  image.addEventListener("click", async ({ offsetX: x, offsetY: y }) => {
    const crop = await cropAt(id, [x / image.clientWidth, y / image.clientHeight], rotate);
    if (crop) await change(id, { crop, rotate });
  });
  const heads = people.map(({ head, crop }, place) => {
    const label = say("people.person", { number: place + 1 });
    const onclick = () => change(id, { crop, rotate });
    return laid(
      el("button", { type: "button", class: "head", "aria-label": label, onclick }),
      head,
    );
  });
  const shown = follow(el("div", { class: "shown" }), (_, element) => {
    laid(element, faceOf(id)?.crop ?? [0, 0, 1, 1]);
  });
  const element = el("div", { class: "whole-photo" }, image, shown, heads);
  measure(element, { aspect: size[0] / size[1] });
  return element;
}

/**
 * @param {string} id
 * @param {Photo} photo
 */
function tools(id, photo) {
  const count = photo.people.length;

  async function takeAll() {
    const split = await attemptAtLength("split", { face: position(id) }, say("people.taking"));
    if (split) go({ screen: "faces" });
  }

  async function takeAnother() {
    const siblings = deck()?.faces.filter((face) => face.file === faceOf(id)?.file) ?? [];
    const isFree = (/** @type {Rect} */ head) =>
      !siblings.some(({ crop, cropping }) => crop && cropping === "part" && holds(crop, head));
    const next = photo.people.find(({ head }) => isFree(head));
    const crop = next?.crop ?? (await cropAt(id, [0.5, 0.5], photo.rotate));
    if (!crop) return;
    const before = new Set(deck()?.faces.map((face) => face.id));
    const state = await attempt("copy", { face: position(id), crop, rotate: photo.rotate });
    const face = state?.faces.find((face) => !before.has(face.id))?.id;
    if (face) goInstead({ screen: "card", face });
  }

  return row(
    count > 1 &&
      button(say("people.all", { count }), takeAll, { icon: "people", style: "slim sun" }),
    button(say("people.another"), takeAnother, { icon: "plus", style: "slim" }),
  );
}

/**
 * The crop for whoever is at a spot, whether the core found them or not.
 * @param {string} id
 * @param {[number, number]} spot As fractions of the photo.
 * @param {number} rotate
 */
async function cropAt(id, spot, rotate) {
  return (await attempt("photo", { face: position(id), rotate, spot }))?.crop;
}

/** @type {(outer: Rect, inner: Rect) => boolean} Whether the inner one's middle is inside. */
function holds([left, top, width, height], inner) {
  const [x, y] = [inner[0] + inner[2] / 2 - left, inner[1] + inner[3] / 2 - top];
  return x > 0 && x < width && y > 0 && y < height;
}

/** @type {(element: HTMLElement, rect: Rect) => HTMLElement} */
function laid(element, [left, top, width, height]) {
  measure(element, { left, top, width, height });
  return element;
}
