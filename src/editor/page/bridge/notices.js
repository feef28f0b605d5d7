/** @import { Notice } from "./types.js" */

/** @type {((notice: Notice) => void)[]} */
const listeners = [];

/** @param {(notice: Notice) => void} listener */
export function listen(listener) {
  listeners.push(listener);
}

/** A listener's own fault is reported, and does not undo the command. @param {Notice} notice */
export function announce(notice) {
  for (const listener of listeners) {
    try {
      listener(notice);
    } catch (error) {
      reportError(error);
    }
  }
}
