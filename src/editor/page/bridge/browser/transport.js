// The way to the core inside `grimaces.html`.

/** @import { Request, State, Transport } from '../protocol.js' */

import { labelled } from "../label.js";
import { Lane } from "../lane.js";
import { Refusal } from "../refusal.js";
import { bundled } from "./bundled.js";
import * as core from "./core.js";
import * as storage from "./storage.js";

/** A removed picture is kept this long, since a tab that is still open may undo its removal. */
const SPARED_MICROSECONDS = 24 * 3600 * 1e6;

const turns = new Lane(1);
let isSwept = false;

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
    if (request.command === "words") return words(request.args);
    return turns.run(async () => {
      if (request.command !== "wipe") return carryOut(request, files, onProgress);
      await Promise.all([core.stop(), storage.wipe()]);
      return carryOut({ command: "state", args: {} }, []);
    });
  },
};

/**
 * @param {Request} request
 * @param {File[]} uploads
 * @param {(done: number, total: number) => void} [onProgress]
 */
async function carryOut(request, uploads, onProgress) {
  const files = await storage.load();
  const end = await core.run(JSON.stringify(request), uploads, files, onProgress);
  if (end.files && !(await storage.save(end.files))) throw new Refusal("stale");
  const { value, label, refusal } = JSON.parse(end.reply);
  if (refusal) throw new Refusal(refusal.reason, refusal.problems);
  if (request.command === "state" && value?.readable && !isSwept) await sweep(value, files);
  return label ? labelled(end.pieces, label) : value;
}

/** @param {{language?: string}} args */
function words({ language }) {
  const wanted = [language, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
  return wanted.flatMap((code) => bundled.words.filter((it) => it.language === code))[0];
}

/** Forgets old pictures that the deck no longer names. @param {State} state @param {storage.Files} files */
async function sweep({ file: deck }, files) {
  isSwept = true;
  const text = JSON.stringify(deck);
  const isWanted = (/** @type {[string, storage.Stored]} */ [path, { version }]) =>
    !path.includes("/") || text.includes(path) || version > Date.now() * 1000 - SPARED_MICROSECONDS;
  const wanted = new Map([...files].filter(isWanted));
  if (wanted.size < files.size) await storage.save(wanted);
}
