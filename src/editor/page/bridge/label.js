/** @import { Download } from './protocol.js' */

/**
 * A file from the core, as the page gets it.
 *
 * @param {Blob[]} pieces
 * @param {{name: string, type: string, advice: string[]}} label
 * @returns {Download}
 */
export function labelled(pieces, { name, type, advice }) {
  return Object.assign(new File(pieces, name, { type }), { advice });
}
