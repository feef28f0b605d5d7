// Pictures that the core draws. Each is asked for when it nears the view, and again when outdated.

import { Refusal, artUrl, deckNumber, picture as askFor, versionOf } from "../bridge/index.js";
import { deck, faceOf, follow, nextChange } from "./deck.js";
import { el } from "./dom.js";

/** @import { State, Subject } from "../bridge/protocol.js" */
/** @typedef {Omit<Extract<Subject, { kind: "card" }>, "kind" | "face">} CardOptions */

const NOTHING = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
/** Few widths, so that one picture serves several places. */
const WIDTHS = [120, 240, 360, 520, 800, 1200, 1600];
/** A phone's third pixel to the point costs time, and shows nothing more. */
const DENSEST = 2;
const MOST_KEPT = 500;

/** Addresses of pictures, the least recently used first. @type {Map<string, string>} */
const kept = new Map();
/** @type {WeakMap<Element, (isNear: boolean) => void>} */
const watchers = new WeakMap();
const nearness = new IntersectionObserver(
  (entries) => entries.forEach((entry) => watchers.get(entry.target)?.(entry.isIntersecting)),
  { rootMargin: "200px" },
);

/**
 * An image that keeps up with the deck. It has the class `behind` until it has caught up.
 * @param {string} className
 * @param {(state: State) => Subject | undefined} subjectOf
 * @param {string} [alt]
 */
export function picture(className, subjectOf, alt = "") {
  const image = el("img", { class: className, alt, src: NOTHING, draggable: "false" });
  let [isNear, shown, asked] = [false, "", ""];
  let asking = new AbortController();

  async function refresh() {
    const state = deck();
    const of = state && subjectOf(state);
    const look = of ? JSON.stringify([deckNumber(), of, versionOf(of)]) : "";
    const request = isNear && look !== shown ? look : "";
    image.classList.toggle("behind", Boolean(look) && look !== shown);
    if (request === asked) return;
    asked = request;
    asking.abort();
    if (!request || !of) return;
    const { signal } = (asking = new AbortController());
    const address = await addressOf(of, look, widthFor(image), signal);
    if (signal.aborted) return;
    image.src = address ?? NOTHING;
    [shown, asked] = [address ? look : "", ""];
    image.classList.remove("behind");
  }

  watchers.set(image, (near) => {
    isNear = near;
    void refresh();
  });
  nearness.observe(image);
  return follow(image, refresh);
}

/**
 * A face's card, wherever in the deck it is moved.
 * @param {string} id
 * @param {CardOptions} options
 */
export function cardPicture(id, options = {}) {
  return picture(
    options.small ? "card small" : "card",
    () => faceOf(id) && { kind: "card", face: id, ...options },
  );
}

/**
 * A card that stands for the deck: one of the user's own, if it has any.
 * @param {CardOptions} options
 * @param {"built-in"} [kind] To prefer a drawing.
 */
export function samplePicture(options, kind) {
  return picture(options.small ? "card small" : "card", ({ faces, problems }) => {
    const sound = faces.filter(({ id }) => !problems.some((problem) => problem.faces.includes(id)));
    const preferred = sound.filter((face) => (face.kind === "built-in") === (kind === "built-in"));
    const face = preferred[options.team ?? 0] ?? preferred[0] ?? sound[0] ?? faces.at(0);
    return face && { kind: "card", face: face.id, ...options };
  });
}

/**
 * A built-in face to copy: at once, and in full colour whatever the deck's ink.
 * @param {string} stem
 */
export function modelPicture(stem) {
  const src = artUrl(`faces/${stem}`);
  return el("div", { class: "card model-card" }, el("img", { src, alt: "", draggable: "false" }));
}

/**
 * One of the game's drawings.
 * @param {string} name
 * @param {string} [alt]
 */
export function drawing(name, alt = "") {
  const src = artUrl(`drawings/${name}`);
  return el("img", { class: `drawing ${name}`, src, alt, draggable: "false" });
}

/** @param {HTMLImageElement} image */
function widthFor(image) {
  const pixels = image.offsetWidth * Math.min(devicePixelRatio, DENSEST);
  return WIDTHS.find((width) => width >= pixels) ?? Math.max(...WIDTHS);
}

/**
 * Nothing, if it cannot be drawn: the deck's problems say why.
 * @param {Subject} of
 * @param {string} look
 * @param {number} width
 * @param {AbortSignal} signal
 */
async function addressOf(of, look, width, signal) {
  const key = `${width} ${look}`;
  const blob = kept.has(key) ? undefined : await drawn(of, width, signal);
  if (signal.aborted) return undefined;
  const address = kept.get(key) ?? (blob && URL.createObjectURL(blob));
  kept.delete(key);
  if (address) kept.set(key, address);
  for (const [oldKey, oldAddress] of [...kept].slice(0, -MOST_KEPT)) {
    kept.delete(oldKey);
    URL.revokeObjectURL(oldAddress);
  }
  return address;
}

/**
 * Asks again if the deck changes meanwhile, unless the picture is no longer wanted.
 * @param {Subject} of
 * @param {number} width
 * @param {AbortSignal} signal
 */
export async function drawn(of, width, signal) {
  while (!signal.aborted) {
    const changed = nextChange();
    try {
      return await askFor(of, width, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.reason !== "stale") break;
      await changed;
    }
  }
  return undefined;
}

export function forgetPictures() {
  kept.forEach((address) => URL.revokeObjectURL(address));
  kept.clear();
}
