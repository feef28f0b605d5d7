// The whole photo, in which a tap chooses the person for the card.

import { photo as askAbout } from "../bridge/index.js";
import { edit, told } from "../kit/commands.js";
import { button, note, panel, row } from "../kit/controls.js";
import { faceOf, follow, redraw } from "../kit/deck.js";
import { el, measure } from "../kit/dom.js";
import { additionText } from "../kit/face-edits.js";
import { post } from "../kit/notices.js";
import { picture } from "../kit/picture.js";
import { go, goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { Fractions, Outcome, Photo } from "../bridge/protocol.js" */

/** @type {(id: string, left: AbortSignal) => HTMLElement} */
export function peoplePanel(id, left) {
  const body = redraw(
    el("div"),
    ({ faces }) => [
      faceOf(id)?.rotate,
      faces.filter(({ picture }) => picture === faceOf(id)?.picture).length,
    ],
    ([rotate]) => {
      if (rotate === undefined) return [];
      const element = el("div", { class: "stack", "aria-busy": "true" });
      void told(askAbout(id, rotate)).then((photo) => {
        if (photo) element.append(whole(id, photo), tools(id, photo, left));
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
  const image = picture("", () => faceOf(id) && { kind: "photo", face: id, rotate });
  const shownPicture = faceOf(id)?.picture ?? "";
  const frame = (/** @type {Fractions} */ crop) =>
    edit({ kind: "frame", face: id, picture: shownPicture, keys: { crop, rotate } });
  image.addEventListener("click", async ({ offsetX: x, offsetY: y }) => {
    const there = await told(askAbout(id, rotate, [x / image.clientWidth, y / image.clientHeight]));
    if (there?.crop) await frame(there.crop);
  });
  /** @type {HTMLElement[]} */
  const heads = people.map(({ head, crop }, place) => {
    const label = say("people.person", { number: place + 1 });
    const onclick = (/** @type {MouseEvent} */ tap) =>
      frame(tap.detail > 0 ? people[nearest(heads, tap)].crop : crop);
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

/** In a crowd, buttons of a finger's size overlap. @type {(heads: Element[], tap: MouseEvent) => number} */
function nearest(heads, { clientX, clientY }) {
  const distances = heads.map((head) => {
    const { x, y, width, height } = head.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  return distances.indexOf(Math.min(...distances));
}

/** @type {(face: string, photo: Photo, left: AbortSignal) => HTMLElement} */
function tools(face, { people }, left) {
  async function takeAll() {
    const outcome = await edit({ kind: "take-all", face });
    if (!outcome) return;
    if (!left.aborted) go({ screen: "faces" });
    tell(outcome);
  }

  async function takeAnother() {
    const outcome = await edit({ kind: "take-another", face });
    if (!outcome?.faces[0]) return;
    if (!left.aborted) goInstead({ screen: "card", face: outcome.faces[0] });
    tell(outcome);
  }

  const isWorthIt = people.length > 1 && people.some(({ hasCard }) => !hasCard);
  const all = say("people.all", { count: people.length });
  return row(
    isWorthIt && button(all, takeAll, { icon: "people", style: "slim sun" }),
    button(say("people.another"), takeAnother, { icon: "plus", style: "slim" }),
  );
}

/** @param {Outcome} outcome */
function tell({ faces, removed }) {
  post("added", "passing", el("p", {}, additionText(faces.length, removed)));
}

/** @type {(element: HTMLElement, rect: Fractions) => HTMLElement} */
function laid(element, [left, top, width, height]) {
  measure(element, { left, top, width, height });
  return element;
}
