// The worker that the core runs in, which is started again whenever it has stopped.

/** @import { Files } from './storage.js' */
/** @import { Bytes, Report, Start, Task } from './worker.js' */

import { announce } from "../notices.js";
import { Refusal } from "../refusal.js";
import { bundled } from "./bundled.js";

/** @type {Promise<Worker> | undefined} */
let running;
/** Those that the worker has. @type {Files | undefined} */
let sent;
let isFresh = false;

export function start() {
  return (running ??= spawn());
}

/** The next task finds a core that knows nothing yet. */
export function forgetDeck() {
  isFresh = true;
}

async function stop() {
  const worker = running;
  running = sent = undefined;
  (await worker)?.terminate();
}

/**
 * One task at a time. The answer has `files` if the core wrote any.
 *
 * @param {string} request
 * @param {File[]} uploads
 * @param {Files} files
 * @param {(done: number, total: number) => void} [onProgress]
 */
export async function run(request, uploads, files, onProgress) {
  const worker = await start();
  /** @type {string | null} */
  let file = null;
  /** @type {Report} */
  const end = await new Promise((resolve) => {
    worker.onerror = () => resolve({ kind: "crashed" });
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.kind === "progress") onProgress?.(data.done, data.total);
      else if (data.kind === "reading") file = data.file;
      else if (data.kind === "unreadable") void readFor(worker, data.blobs);
      else resolve(data);
    };
    /** @type {Task} */
    const task = { request, uploads, files: files === sent ? undefined : files, isFresh };
    isFresh = false;
    worker.postMessage(task);
  });
  if (end.kind !== "done") {
    await stop();
    announce({ kind: "restart", file });
    throw new Refusal("crashed", [], file);
  }
  sent = end.files ?? files;
  return end;
}

/** @type {(worker: Worker, blobs: Blob[]) => Promise<void>} */
async function readFor(worker, blobs) {
  /** @type {Bytes["buffers"]} */
  const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer().catch(() => undefined)));
  worker.postMessage(
    { buffers },
    buffers.flatMap((buffer) => buffer ?? []),
  );
}

async function spawn() {
  // The core is the end of the file, so that the page can start before it has been read.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const script = new Blob([bundled.worker], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  const core = document.getElementById("grimaces-core")?.textContent ?? "";
  const { timeZone = "" } = Intl.DateTimeFormat().resolvedOptions();
  /** @type {Start} */
  const first = { core, languages: navigator.languages.join(","), timeZone };
  worker.postMessage(first);
  return worker;
}
