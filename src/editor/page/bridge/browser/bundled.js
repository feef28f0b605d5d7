/** @import { Words } from '../protocol.js' */

/**
 * What the build of `grimaces.html` puts here.
 *
 * @type {{
 *   worker: string,
 *   words: Words[],
 *   art: Record<string, string>,
 *   fonts: Record<string, string>,
 * }}
 */
export const bundled = { worker: "", words: [], art: {}, fonts: {} };
