// The way to the installed program. In `grimaces.html`, `browser/transport.js` takes this file's place.

/** @import { Refused, Request } from "./protocol.js" */
/** @import { Transport } from "./types.js" */

import { labelled } from "./label.js";
import { announce } from "./notices.js";
import { Refusal } from "./refusal.js";

const PROGRESS_PAUSE_MS = 250;

let connected = true;

/** @type {Transport} */
export const transport = {
  // Enough to keep the cores busy, and few enough to keep the server's memory small.
  filesAtOnce: Math.min(Math.max(navigator.hardwareConcurrency, 4), 6),
  picturesAtOnce: 2,
  artUrl: (name) => `art/${name}.svg`,
  font: async (name) => `url("fonts/${name}.ttf")`,

  async send(request, files = [], onProgress) {
    const watch = onProgress && watchProgress(onProgress);
    try {
      const answer = await read(await post(request, files));
      setConnected(true);
      return answer;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // A file that has been moved since it was chosen fails in the same way.
      const isThere = await fetch("progress").then(
        (response) => response.ok,
        () => false,
      );
      setConnected(isThere);
      throw new Refusal(isThere ? "crashed" : "gone");
    } finally {
      watch?.abort();
    }
  },

  leave(edits) {
    /** @type {Request} */
    const request = { command: "leave", args: { edits } };
    navigator.sendBeacon("ask", JSON.stringify(request));
  },
};

/** @param {Request} request @param {File[]} files */
function post(request, files) {
  const text = JSON.stringify(request);
  return files.length > 0
    ? fetch(`upload?${encodeURIComponent(text)}`, { method: "POST", body: new Blob(files) })
    : fetch("ask", { method: "POST", body: text });
}

/** @param {Response} response */
async function read(response) {
  const label = response.headers.get("grimaces-label");
  if (label) return labelled([await response.blob()], JSON.parse(decodeURIComponent(label)));
  const answer = await response.json();
  if (response.ok) return answer;
  const { reason, problems } = /** @type {Refused} */ (answer);
  throw new Refusal(reason, problems);
}

/** @param {(done: number, total: number) => void} onProgress */
function watchProgress(onProgress) {
  const watch = new AbortController();
  const look = async () => {
    const { done, total } = await (await fetch("progress")).json();
    if (total > 0 && !watch.signal.aborted) onProgress(done, total);
  };
  // The command itself finds out if the server has gone.
  const timer = setInterval(() => look().catch(() => {}), PROGRESS_PAUSE_MS);
  watch.signal.addEventListener("abort", () => clearInterval(timer));
  return watch;
}

/** @param {boolean} now */
function setConnected(now) {
  if (now !== connected) announce({ kind: "connection", connected: now });
  connected = now;
}
