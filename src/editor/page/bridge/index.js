// The page's one way to the core.

/** @import { Commands, Notice } from './protocol.js' */

import { Refusal } from './refusal.js';

export { Refusal };

/** Where the deck is kept. @type {'folder' | 'browser'} */
export const home = 'folder';

/**
 * Sends a command, and rejects with a `Refusal` if it is not carried out.
 *
 * @template {keyof Commands} Name
 * @param {Name} command
 * @param {Commands[Name][0]} args
 * @param {AbortSignal} [signal] Drops a picture that is no longer wanted, if it has not begun.
 * @returns {Promise<Commands[Name][1]>}
 */
export async function ask(command, args, signal) {
  void [command, args, signal];
  throw new Refusal('gone');
}

/** @param {(notice: Notice) => void} listener */
export function listen(listener) {
  void listener;
}
