/** @import { Words } from '../protocol.js' */

/**
 * What the build of `grimaces.html` puts here.
 *
 * @type {{
 *   worker: string,
 *   isSite: boolean,
 *   words: Words[],
 *   art: Record<string, string>,
 *   fonts: Record<string, string>,
 * }}
 */
export const bundled = { worker: "", isSite: false, words: [], art: {}, fonts: {} };
