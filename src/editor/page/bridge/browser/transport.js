// The way to the core inside `grimaces.html`.

/** @import { Answer, Request, State, Subject } from "../protocol.js" */
/** @import { Download, OnProgress, Transport } from "../types.js" */
/** @import { Stored } from "./storage.js" */

import { labelled } from "../label.js";
import { Lane } from "../lane.js";
import { Refusal } from "../refusal.js";
import { bundled } from "./bundled.js";
import * as core from "./core.js";
import * as shelf from "./shelf.js";
import { unpack } from "./unpack.js";
import * as unsent from "./unsent.js";

/** A removed picture is kept this long, since a tab that is still open may undo its removal. */
const SPARED_MICROSECONDS = 24 * 3600 * 1e6;
const COVER_WIDTH = 360;

const turns = new Lane(1);
/** The ids of the decks that have been seen to since the page was loaded. @type {Set<string>} */
const tidied = new Set();

void core.start();
// Without it, as on plain HTTP, the site only does not open offline.
if (bundled.isSite) {
  addEventListener("load", () =>
    navigator.serviceWorker?.register("service-worker.js").catch(() => {}),
  );
}

/** @type {Transport} */
export const transport = {
  // Each round is stored and shown, which takes half as long as a photo does.
  filesAtOnce: 3,
  picturesAtOnce: 1,
  artUrl: (name) => `data:image/svg+xml,${encodeURIComponent(bundled.art[name] ?? "")}`,
  font: (name) => unpack(bundled.fonts[name]),

  async send(request, files = [], onProgress) {
    if (request.command === "words") return { kind: "words", value: words(request.args.language) };
    return inTurn(async () => {
      if (!tidied.has(shelf.current().id)) await tidyUp();
      const answer = await carryOut(request, files, onProgress);
      if (files.length > 0) shelf.askToLast();
      const isOpened = request.command === "open" && "kind" in answer && answer.kind === "outcome";
      if (isOpened && !answer.value.refused.length) await shelf.current().filing()();
      return answer;
    });
  },

  leave: (edits, state) => unsent.keep(shelf.current().id, edits, state),

  shelf: {
    current: () => shelf.current().id,
    isAtRisk: shelf.isAtRisk,
    filing() {
      const mark = shelf.current().filing();
      return () => inTurn(mark);
    },
    list: () => inTurn(shelf.list),
    turnTo: (id) => inTurn(() => relabel().then(() => shelf.turnTo(id))),
    remove: (id, next) => inTurn(() => forget(id, shelf.remove(id, next))),
    wipe: () => inTurn(() => forget(undefined, shelf.wipe())),
  },
};

/** @type {<T>(task: () => Promise<T>) => Promise<T>} */
function inTurn(task) {
  return turns.run(() => task().finally(shelf.report));
}

/**
 * @param {Request} request
 * @param {File[]} uploads
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Answer | Download>}
 */
async function carryOut(request, uploads = [], onProgress) {
  const deck = shelf.current();
  const [files, losses] = [await deck.load(), deck.losses];
  const end = await core.run(JSON.stringify(request), uploads, files, onProgress);
  if (end.hasMissed && (await deck.load()) && deck.losses > losses) {
    // The core has taken pictures for damaged that only went with the connection.
    core.forgetDeck();
    throw new Refusal("crashed");
  }
  if (end.files && !(await deck.save(end.files))) throw new Refusal("stale");
  const { value, label, refusal } = JSON.parse(end.reply);
  if (refusal) throw new Refusal(refusal.reason, refusal.problems);
  return label ? labelled(end.pieces, label) : value;
}

/** @param {string | null} language */
function words(language) {
  const wanted = [language, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
  return wanted.flatMap((code) => bundled.words.filter((it) => it.language === code))[0];
}

async function readableState() {
  const answer = await carryOut({ command: "state", args: {} });
  const state = !(answer instanceof File) && answer.kind === "state" && answer.value;
  return state && state.readable ? state : undefined;
}

/** The core has one deck at a time, so one that is left takes its title and its cover along. */
async function relabel() {
  const state = !shelf.current().isBlank && (await readableState().catch(() => undefined));
  if (state) {
    /** @type {Subject} */
    const of = { kind: "page", document: "rulebook", page: 0 };
    const args = { of, width: COVER_WIDTH };
    // A deck that cannot be printed has no cover.
    const picture = await carryOut({ command: "picture", args, seen: state.revision }).catch(
      () => {},
    );
    const cover = picture instanceof File ? await picture.arrayBuffer() : undefined;
    await shelf.current().relabel({ title: state.settings.title, cover });
  }
  core.forgetDeck();
}

/** @type {(id: string | undefined, removal: Promise<boolean>) => Promise<void>} Without an id, all. */
async function forget(id, removal) {
  if (!id || id === shelf.current().id) core.forgetDeck();
  unsent.forget(id);
  if (!(await removal)) throw new Refusal("crashed");
}

/** Sees to what the last visit left: its unsent edits, and the pictures that it removed. */
async function tidyUp() {
  tidied.add(shelf.current().id);
  const state = await readableState();
  if (!state) return;
  await sweep(state);
  const edits = unsent.take(shelf.current().id, state);
  if (edits.length > 0) await carryOut({ command: "leave", args: { edits } });
}

/** Forgets old pictures that the deck no longer names. @param {State} state */
async function sweep({ links }) {
  const files = await shelf.current().load();
  const isWanted = (/** @type {[string, Stored]} */ [path, { version }]) =>
    !path.includes("/") ||
    links.includes(path) ||
    version > Date.now() * 1000 - SPARED_MICROSECONDS;
  const wanted = new Map([...files].filter(isWanted));
  if (wanted.size < files.size) await shelf.current().save(wanted);
}
