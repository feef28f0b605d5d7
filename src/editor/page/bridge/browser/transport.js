// The way to the core inside `grimaces.html`.

/** @import { Answer, Request, State } from "../protocol.js" */
/** @import { Download, OnProgress, Transport } from "../types.js" */

import { labelled } from "../label.js";
import { Lane } from "../lane.js";
import { Refusal } from "../refusal.js";
import { bundled } from "./bundled.js";
import * as core from "./core.js";
import * as storage from "./storage.js";
import * as unsent from "./unsent.js";

/** A removed picture is kept this long, since a tab that is still open may undo its removal. */
const SPARED_MICROSECONDS = 24 * 3600 * 1e6;

const turns = new Lane(1);
let hasStarted = false;

void core.start();

/** @type {Transport} */
export const transport = {
  home: "browser",
  // Each round is stored and shown, which takes half as long as a photo does.
  filesAtOnce: 3,
  picturesAtOnce: 1,
  artUrl: (name) => `data:image/svg+xml,${encodeURIComponent(bundled.art[name] ?? "")}`,
  fontUrl: (name) => `data:font/ttf;base64,${bundled.fonts[name]}`,

  async send(request, files = [], onProgress) {
    if (request.command === "words") return { kind: "words", value: words(request.args.language) };
    return turns.run(async () => {
      if (!hasStarted) await tidyUp();
      return carryOut(request, files, onProgress);
    });
  },

  leave: unsent.keep,

  wipe: () =>
    turns.run(async () => {
      unsent.forget();
      await Promise.all([core.stop(), storage.wipe()]);
    }),
};

/**
 * @param {Request} request
 * @param {File[]} uploads
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Answer | Download>}
 */
async function carryOut(request, uploads = [], onProgress) {
  const files = await storage.load();
  const end = await core.run(JSON.stringify(request), uploads, files, onProgress);
  if (end.files && !(await storage.save(end.files))) throw new Refusal("stale");
  const { value, label, refusal } = JSON.parse(end.reply);
  if (refusal) throw new Refusal(refusal.reason, refusal.problems);
  return label ? labelled(end.pieces, label) : value;
}

/** @param {string | null} language */
function words(language) {
  const wanted = [language, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
  return wanted.flatMap((code) => bundled.words.filter((it) => it.language === code))[0];
}

/** Sees to what the last visit left: its unsent edits, and the pictures that it removed. */
async function tidyUp() {
  hasStarted = true;
  const answer = await carryOut({ command: "state", args: {} });
  const state = !(answer instanceof File) && answer.kind === "state" && answer.value;
  if (!state || !state.readable) return;
  await sweep(state);
  const edits = unsent.take(state);
  if (edits.length > 0) await carryOut({ command: "leave", args: { edits } });
}

/** Forgets old pictures that the deck no longer names. @param {State} state */
async function sweep({ links }) {
  const files = await storage.load();
  const isWanted = (/** @type {[string, storage.Stored]} */ [path, { version }]) =>
    !path.includes("/") ||
    links.includes(path) ||
    version > Date.now() * 1000 - SPARED_MICROSECONDS;
  const wanted = new Map([...files].filter(isWanted));
  if (wanted.size < files.size) await storage.save(wanted);
}
