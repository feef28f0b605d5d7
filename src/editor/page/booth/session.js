// Which pose comes next, and where its photo goes in the deck.

import { Views } from "../card/view.js";
import { deck, faceOf } from "../kit/deck.js";
import { add } from "../kit/files.js";

/** @import { BuiltIn, FaceId, State } from "../bridge/protocol.js" */
/** @import { Still } from "./camera.js" */

/**
 * A grimace to pull. `retaken` is the card that asked for a new photo, whatever its grimace.
 * @typedef {BuiltIn & { retaken?: FaceId }} Shot
 */

/**
 * The user's own face that pulls a built-in one's grimace.
 * @param {string} stem
 * @param {State | undefined} state
 */
export function photoOf(stem, state = deck()) {
  return state?.faces.find((face) => face.kind !== "built-in" && face.grimace === stem);
}

/** The poses that the deck has no photo of, as far as it has room for them. */
export function lacking() {
  const free = deck()?.gallery.filter(({ stem }) => !photoOf(stem)) ?? [];
  const inDeck = free.filter(({ face }) => face !== null);
  const room = (deck()?.missing ?? 0) - inDeck.length;
  const extra = free.filter(({ face }) => face === null).slice(0, Math.max(0, room));
  return free.filter((pose) => inDeck.includes(pose) || extra.includes(pose));
}

/**
 * @param {FaceId} [retaken]
 * @param {string} [suggested] The stem of a grimace for it, in place of its own.
 * @returns {Shot | undefined}
 */
export function firstShot(retaken, suggested) {
  const [gallery, face] = [deck()?.gallery ?? [], faceOf(retaken)];
  if (!face) return lacking().at(0);
  const own = gallery.find(({ stem }) => stem === (suggested ?? face.grimace));
  const unused = gallery.find(({ stem, face }) => face === null && !photoOf(stem));
  return { ...(own ?? unused ?? gallery[0]), retaken };
}

/**
 * The next pose that is lacking, coming round again for any that were skipped.
 * @param {Shot} shot
 */
export function shotAfter({ stem }) {
  const stems = deck()?.gallery.map((pose) => pose.stem) ?? [];
  return (
    lacking().find((pose) => stems.indexOf(pose.stem) > stems.indexOf(stem)) ?? lacking().at(0)
  );
}

/** The face whose picture the shot would replace. @param {Shot} shot */
export function replacedBy({ stem, retaken }) {
  return faceOf(retaken) ?? photoOf(stem);
}

/**
 * Keeps the whole still, cropped to what the card's window showed. Says whether the deck has it.
 * @param {Shot} shot
 * @param {Still} still
 */
export async function keep(shot, still) {
  const views = new Views(still, deck()?.layout.aspect ?? 1);
  const height = Math.min(still.height, still.width / views.aspect);
  const crop = views.toCrop({ x: 0, y: 0, height, angle: 0 });
  const replaced = replacedBy(shot);
  // Two faces with one pose would be an error.
  const isAnothers = (photoOf(shot.stem) ?? replaced) !== replaced;
  const pose = isAnothers ? undefined : shot.stem;
  const report = await add({ files: [fileOf(shot, still)], pose, crop, replace: replaced?.id });
  return Boolean(report?.faces.length);
}

/** @type {(shot: Shot, still: Still) => File} */
export function fileOf({ stem }, { blob }) {
  return new File([blob], `${stem}.jpg`, { type: blob.type });
}
