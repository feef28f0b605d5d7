// What the user can do to the deck. Each action is one transaction, and one step to undo.

/** @import { Edit, Order, Outcome, Request } from "./protocol.js" */
/** @import { Action, Addition, Report } from "./types.js" */

import { advance, enqueue, freshActionId, pending } from "./line.js";
import { deck, fileOf, inTurn, startAfresh, valueOf, witness } from "./link.js";
import { announce, listen } from "./notices.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";
import { upload } from "./upload.js";

const { shelf } = transport;

/** @type {Action["command"][]} */
const CHANGES = ["edit", "add", "open", "undo", "redo"];
/** Edits that do no harm if they are made twice. @type {Edit["kind"][]} */
const REPEATABLE = ["set", "change", "frame", "pose", "star", "team", "calibrate"];

/**
 * What Redo brings back, the next one last. The core has forgotten an addition that was cancelled,
 * so its files wait here. `null` stands for a step in the core's own history.
 * @type {({ command: Action["command"], addition: Addition } | null)[]}
 */
let undone = [];
/**
 * An edit that is still being typed or dragged.
 * @type {{ id: string, edit: Edit, send: () => void, drop: () => void } | undefined}
 */
let draft;

listen((notice) => {
  if (notice.kind === "state" && notice.cause !== "here") undone = [];
});

/**
 * @param {Edit} edit
 * @param {object} [options]
 * @param {string} [options.id] Edits in a row that share this are one step to undo.
 * @param {number} [options.rest] Holds the edit back for so many milliseconds, or until another
 *   action comes. A newer edit with its id takes its place meanwhile.
 * @returns {Promise<Outcome>}
 */
export function edit(edit, { id = freshActionId(), rest = 0 } = {}) {
  if (draft?.id === id) draft.drop();
  sendDraft();
  const seen = witness();
  return new Promise((resolve, reject) => {
    const timer = rest > 0 && rest < Infinity ? setTimeout(sendDraft, rest) : undefined;
    const end = () => {
      clearTimeout(timer);
      draft = undefined;
    };
    const send = () => {
      end();
      const request = /** @type {const} */ ({ command: "edit", args: edit, action: id });
      resolve(enqueue({ id, command: "edit", edit }, (action) => change(action, request, seen)));
    };
    const drop = () => {
      end();
      reject(new Refusal("cancelled"));
    };
    draft = { id, edit, send, drop };
    if (rest === 0) send();
    else announce({ kind: "actions" });
  });
}

export function sendDraft() {
  draft?.send();
}

/**
 * @param {Addition} addition
 * @param {"add" | "open"} command A saved deck is opened as a new one, beside the others.
 */
export function add(addition, command = "add") {
  const seen = witness();
  return act({ command, addition }, async (action) => {
    const before = deck()?.revision;
    try {
      return await bring(action, addition, seen);
    } finally {
      if (action.isCancelled || deck()?.revision !== before) undone = [];
    }
  });
}

/** Takes back the last action. An addition that has not ended is cancelled. */
export async function undo() {
  sendDraft();
  const last = lastChange();
  if (last?.addition) {
    const { command, addition } = last;
    last.isCancelled = true;
    await act({ command: "abandon" }, async () => undone.push({ command, addition }));
    return true;
  }
  const seen = witness();
  return act({ command: "undo" }, async (action) => {
    if (!deck()?.canUndo) return false;
    await travel(action, { command: "undo", args: {} }, seen);
    undone.push(null);
    return true;
  });
}

export function redo() {
  const seen = witness();
  return act({ command: "redo" }, async (action) => {
    const again = undone.pop();
    if (again) await bring(Object.assign(action, again), again.addition, seen);
    else if (deck()?.canRedo) await travel(action, { command: "redo", args: {} }, seen);
    else return false;
    return true;
  });
}

export function canUndo() {
  return Boolean(deck()?.canUndo || draft || lastChange());
}

export function canRedo() {
  const isUndoing = pending().some(({ command }) => ["undo", "abandon"].includes(command));
  return Boolean(deck()?.canRedo || undone.at(-1) || isUndoing);
}

/** Opens another of the browser's decks. @param {string} [id] Without one, a new deck. */
export function turnTo(id) {
  return act({ command: "turn" }, async ({ isCancelled }) => {
    if (isCancelled) throw new Refusal("cancelled");
    if (id !== shelf?.current()) await startAfresh(() => shelf?.turnTo(id));
    return true;
  });
}

/** @param {string} id */
export function removeDeck(id) {
  return act({ command: "remove-deck" }, async () =>
    id === shelf?.current() ? startAfresh(() => shelf.remove(id)) : shelf?.remove(id),
  );
}

/** Whatever has not been done yet is dropped with the decks. */
export function wipe() {
  draft?.drop();
  for (const action of pending()) action.isCancelled = true;
  return act({ command: "wipe" }, async () => {
    await startAfresh(() => shelf?.wipe());
    return true;
  });
}

/** @param {Order} order */
export async function download(order) {
  return fileOf(await consult({ command: "download", args: order }));
}

/** @param {AbortSignal} signal */
export async function check(signal) {
  return valueOf("verdict", await consult({ command: "check", args: {} }, signal));
}

/**
 * @param {number} count
 * @param {AbortSignal} signal
 */
export async function pick(count, signal) {
  return valueOf("pile", await consult({ command: "pick", args: { count } }, signal));
}

/** @param {AbortSignal} signal */
export async function documents(signal) {
  return valueOf("documents", await consult({ command: "documents", args: {} }, signal));
}

/** Whether a change would be lost if the page went now, even after `leave`. */
export function isBusy() {
  const isLost = (/** @type {Action} */ { command, edit }) =>
    CHANGES.includes(command) && !(edit && REPEATABLE.includes(edit.kind));
  return pending().some(isLost);
}

/** Whether an action puts another deck in this one's place. @param {Action} action */
export function opensADeck({ command }) {
  return command === "turn" || command === "open";
}

/** Hands over what has been typed and not saved, as the page goes. */
export function leave() {
  const unsaved = [...pending(), draft].flatMap((action) => action?.edit ?? []);
  const [edits, state] = [unsaved.filter(({ kind }) => REPEATABLE.includes(kind)), deck()];
  if (state && edits.length > 0) transport.leave(edits, state);
}

function lastChange() {
  return pending().findLast(
    ({ command, isCancelled }) => CHANGES.includes(command) && !isCancelled,
  );
}

/** What was being typed came first, so it is sent first. @type {typeof enqueue} */
function act(what, work, signal) {
  sendDraft();
  return enqueue(what, work, signal);
}

/**
 * Asks about the deck as it will be once the earlier actions are done.
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
function consult(request, signal) {
  const work = (/** @type {Action} */ action) => {
    if (action.isCancelled) throw new Refusal("cancelled");
    return inTurn(request, { onProgress: (done, total) => advance(action, done, total) });
  };
  return (signal ? enqueue : act)({ command: request.command }, work, signal);
}

/** @type {(action: Action, request: Request, seen: () => string | undefined) => Promise<Outcome>} */
async function travel(action, request, seen) {
  if (action.isCancelled) throw new Refusal("cancelled");
  return valueOf("outcome", await inTurn(request, { seen }));
}

/** A change that leaves nothing to redo. @type {typeof travel} */
async function change(action, request, seen) {
  const before = deck()?.revision;
  const outcome = await travel(action, request, seen);
  if (outcome.state.revision !== before) undone = [];
  return outcome;
}

/** @type {(action: Action, addition: Addition, seen: () => string | undefined) => Promise<Report>} */
async function bring(action, addition, seen) {
  const report = await (action.command === "open" ? uploadApart : upload)(action, addition, seen);
  if (action.isCancelled) {
    await inTurn({ command: "abandon", args: {}, action: action.id });
    throw new Refusal("cancelled");
  }
  announce({ kind: "added", report });
  return report;
}

/** Uploads into a new deck, and comes back if nothing comes of it. @type {typeof upload} */
async function uploadApart(action, addition) {
  const home = shelf?.current();
  await startAfresh(() => shelf?.turnTo());
  const blank = deck()?.revision;
  try {
    return await upload(action, addition, witness());
  } finally {
    if (action.isCancelled || deck()?.revision === blank) {
      await startAfresh(() => shelf?.remove(shelf.current(), home));
    }
  }
}
