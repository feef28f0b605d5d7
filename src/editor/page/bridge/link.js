// Holds the deck as the core last described it, and keeps the requests about it in order.

/** @import { Answer as Answers, Request, State } from "./protocol.js" */
/** @import { Answer, Cause, Download, OnProgress } from "./types.js" */

import { Lane } from "./lane.js";
import { announce } from "./notices.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";

const LOOK_PAUSE_MS = 700;

const turns = new Lane(1);
/** @type {State | undefined} */
let state;
let changesOutside = 0;
let decksBefore = 0;

/** The page's one copy of the deck. There is none until the core has loaded. */
export function deck() {
  return state;
}

/** Tells this deck from those that were open before, whose pictures may have the same names. */
export function deckNumber() {
  return decksBefore;
}

/** @type {(next: State, cause: Cause) => void} */
function publish(next, cause) {
  const before = cause === "another" ? undefined : state;
  state = next;
  if (cause !== "here") changesOutside += 1;
  if (cause === "another") decksBefore += 1;
  announce({ kind: "state", state, before, cause });
}

/**
 * Gives a function for the revision that the user has before them now, as moved on by their own
 * actions. That gives none once someone else has come between.
 */
export function witness() {
  const known = changesOutside;
  return () => (known === changesOutside ? state?.revision : undefined);
}

/**
 * The value of an answer that must be of this kind.
 * @template {Answers["kind"]} Kind
 * @param {Kind} kind
 * @param {Answers | Download} answer
 */
export function valueOf(kind, answer) {
  if (answer instanceof File || answer.kind !== kind) throw new Refusal("crashed");
  return /** @type {Answer<Kind>} */ (answer.value);
}

/** @param {Answers | Download} answer */
export function fileOf(answer) {
  if (answer instanceof File) return answer;
  throw new Refusal("crashed");
}

/**
 * Sends a request after those before it. A state that comes back is published first.
 * @param {Request} request
 * @param {{ seen?: () => string | undefined, files?: File[], onProgress?: OnProgress }} options
 */
export function inTurn(request, { seen, files, onProgress } = {}) {
  return turns.run(async () => {
    try {
      const answer = await transport.send({ ...request, seen: seen?.() }, files, onProgress);
      if (!(answer instanceof File) && answer.kind === "outcome")
        publish(answer.value.state, "here");
      return answer;
    } catch (error) {
      const mayBeBehind = error instanceof Refusal && ["stale", "crashed"].includes(error.reason);
      if (mayBeBehind) await catchUp().catch(() => {});
      throw error;
    }
  });
}

/** Asks for the deck as it is now. */
export function look() {
  return turns.run(catchUp);
}

async function catchUp() {
  const answer = await transport.send({ command: "state", args: {}, seen: state?.revision });
  const next = valueOf("state", answer);
  if (next) publish(next, state ? "outside" : "here");
}

/** @param {() => Promise<void> | undefined} change Puts another deck in this one's place. */
export function startAfresh(change) {
  return turns.run(async () => {
    await change();
    const next = valueOf("state", await transport.send({ command: "state", args: {} }));
    if (next) publish(next, "another");
  });
}

/** Follows changes that are made elsewhere. The transport tells of a server that has gone. */
export function follow() {
  setInterval(() => {
    if (state && turns.isIdle && !document.hidden) look().catch(() => {});
  }, LOOK_PAUSE_MS);
}
