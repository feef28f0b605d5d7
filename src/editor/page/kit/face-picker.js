// The deck's cards in small, to tick some of them.

import { faceOf, follow } from "./deck.js";
import { arrange } from "./dom.js";
import { tile, tileGroup } from "./fields.js";
import { cardPicture } from "./picture.js";

/** @import { FaceId } from "../bridge/protocol.js" */

/**
 * @param {{ label: string, note?: string }} words
 * @param {(face: FaceId) => HTMLInputElement} tickBox
 */
export function facePicker(words, tickBox) {
  /** @type {Map<FaceId, HTMLElement>} */
  let tiles = new Map();
  const faceTile = (/** @type {FaceId} */ id) =>
    follow(tile(tickBox(id), { label: "", picture: cardPicture(id) }), (_, element) => {
      element.querySelector(".tile-label")?.replaceChildren(faceOf(id)?.name ?? "");
    });
  return follow(tileGroup(words, [], "face-picker"), ({ faces }, group) => {
    tiles = new Map(faces.map(({ id }) => [id, tiles.get(id) ?? faceTile(id)]));
    arrange(group.lastElementChild ?? group, [...tiles.values()]);
  });
}
