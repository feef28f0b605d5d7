// The user's actions wait in one line. Each runs whole before the next begins, so the deck ends up
// as if every one had been done at once.

/** @import { Action } from "./types.js" */

import { Lane } from "./lane.js";
import { announce } from "./notices.js";

const line = new Lane(1);
/** @type {Action[]} */
let actions = [];

/** The actions that have not ended, the oldest first. @returns {readonly Action[]} */
export function pending() {
  return actions;
}

export function freshActionId() {
  return `${Date.now()}-${Math.random()}`;
}

/**
 * @template T
 * @param {Omit<Action, "id"> & { id?: string }} what
 * @param {(action: Action) => Promise<T>} work
 * @param {AbortSignal} [signal] Drops the action, if it has not begun.
 */
export async function enqueue(what, work, signal) {
  const action = { id: freshActionId(), ...what };
  actions = [...actions, action];
  announce({ kind: "actions" });
  try {
    return await line.run(() => work(action), signal);
  } finally {
    actions = actions.filter((other) => other !== action);
    announce({ kind: "actions" });
  }
}

/** @type {(action: Action, done: number, total: number) => void} */
export function advance(action, done, total) {
  action.progress = { done, total };
  announce({ kind: "actions" });
}
