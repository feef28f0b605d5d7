/** @import { Label } from "./protocol.js" */
/** @import { Download } from "./types.js" */

/**
 * A file from the core, as the page gets it.
 *
 * @param {Blob[]} pieces
 * @param {Label} label
 * @returns {Download}
 */
export function labelled(pieces, { name, mediaType: type, advice }) {
  return Object.assign(new File(pieces, name, { type }), { advice });
}
