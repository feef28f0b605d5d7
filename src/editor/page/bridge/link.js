// Keeps commands in order, and the page's idea of the deck up to date.

/** @import { State } from './protocol.js' */

import { Lane } from "./lane.js";
import { announce } from "./notices.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";

const LOOK_PAUSE_MS = 700;

const commands = new Lane(1);
/** @type {State | undefined} */
let state;
let changesOutside = 0;

/** The state that the page has last been given. */
export function current() {
  return state;
}

/** @param {State} next @param {'here' | 'outside'} cause */
export function publish(next, cause = "here") {
  state = next;
  if (cause === "outside") changesOutside += 1;
  announce({ kind: "state", state, cause });
  return next;
}

/**
 * Runs `task` after the commands before it. It is given the revision that the page had seen when it
 * asked, as moved on by the page's own commands, and none if someone else has come between.
 *
 * @template T
 * @param {(seen: string | undefined) => Promise<T>} task
 */
export function inTurn(task) {
  const known = changesOutside;
  return commands.run(async () => {
    try {
      return await task(known === changesOutside ? state?.revision : undefined);
    } catch (error) {
      const mayBeBehind = error instanceof Refusal && ["stale", "crashed"].includes(error.reason);
      if (mayBeBehind) await look().catch(() => {});
      throw error;
    }
  });
}

/** The deck as it is now. @returns {Promise<State>} */
export async function look() {
  const next = await transport.send({ command: "state", args: {}, seen: state?.revision });
  return next ? publish(next, state ? "outside" : "here") : /** @type {State} */ (state);
}

/** Follows changes that are made elsewhere. The transport tells of a server that has gone. */
export function follow() {
  setInterval(() => {
    if (state && commands.isIdle && !document.hidden) commands.run(look).catch(() => {});
  }, LOOK_PAUSE_MS);
}
