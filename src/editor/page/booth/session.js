// Which pose comes next, and where its photo goes in the deck.

import { Views } from "../card/view.js";
import { deck, position } from "../kit/deck.js";
import { faceOf } from "../kit/face-edits.js";
import { add } from "../kit/files.js";
import { builtInPulledBy } from "../kit/poses.js";

/** @import { BuiltIn, State } from "../bridge/protocol.js" */
/** @import { Still } from "./camera.js" */

/**
 * The user's own face that pulls a built-in one's grimace.
 * @param {string} stem
 * @param {State} state
 */
export function photoOf(stem, state) {
  return state.faces.find(
    (face) => face.kind !== "built-in" && builtInPulledBy(face, state)?.stem === stem,
  );
}

/** One visit to the booth. */
export class Session {
  /** Poses whose photos are on their way, so that the next need not wait. @type {Set<string>} */
  #sent = new Set();
  #replaced;

  /** @param {string} [replaced] The id of the face whose place the first photo takes. */
  constructor(replaced) {
    this.#replaced = replaced;
  }

  /** The poses that the deck has no photo of, as far as it has room for them. */
  lacking() {
    const state = deck();
    if (!state) return [];
    const free = state.gallery.filter(({ stem }) => !photoOf(stem, state) && !this.#sent.has(stem));
    const inDeck = free.filter(({ face }) => face !== null);
    const room = state.missing - this.#sent.size - inDeck.length;
    const extra = free.filter(({ face }) => face === null).slice(0, Math.max(0, room));
    return free.filter((pose) => inDeck.includes(pose) || extra.includes(pose));
  }

  first() {
    const [state, face] = [deck(), this.#replaced && faceOf(this.#replaced)];
    if (!state || !face) return this.lacking().at(0);
    const unused = state.gallery.find(({ stem, face }) => face === null && !photoOf(stem, state));
    return builtInPulledBy(face, state) ?? unused ?? state.gallery[0];
  }

  /**
   * The next pose that is lacking, coming round again for any that were skipped.
   * @param {BuiltIn} pose
   */
  after({ stem }) {
    const stems = deck()?.gallery.map((pose) => pose.stem) ?? [];
    const lacking = this.lacking();
    return lacking.find((pose) => stems.indexOf(pose.stem) > stems.indexOf(stem)) ?? lacking.at(0);
  }

  /**
   * Keeps the whole still, cropped to what the card's window showed.
   * @param {BuiltIn} pose
   * @param {Still} still
   */
  async keep({ stem }, still) {
    const state = deck();
    if (!state) return;
    const views = new Views(still, state.layout.aspect);
    const height = Math.min(still.height, still.width / views.aspect);
    const crop = views.toCrop({ x: 0, y: 0, height, angle: 0 });
    const replaced = position(photoOf(stem, state)?.id ?? this.#replaced ?? "");
    const files = [new File([still.blob], `${stem}.jpg`, { type: still.blob.type })];
    this.#replaced = undefined;
    this.#sent.add(stem);
    await add({ files, pose: stem, crop, replace: replaced < 0 ? undefined : replaced });
    this.#sent.delete(stem);
  }
}
