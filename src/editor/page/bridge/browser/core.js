// The worker that the core runs in, which is started again whenever it has stopped.

/** @import { Files } from './storage.js' */
/** @import { Report, Start, Task } from './worker.js' */

import { announce } from "../notices.js";
import { Refusal } from "../refusal.js";
import { bundled } from "./bundled.js";

/** @type {Promise<Worker> | undefined} */
let running;
/** Those that the worker has. @type {Files | undefined} */
let sent;

export function start() {
  return (running ??= spawn());
}

export async function stop() {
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
      else resolve(data);
    };
    /** @type {Task} */
    const task = { request, uploads, files: files === sent ? undefined : files };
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

async function spawn() {
  // The core is the end of the file, so that the page can start before it has been read.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const script = new Blob([bundled.worker], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  const core = document.getElementById("grimaces-core")?.textContent ?? "";
  /** @type {Start} */
  const first = { core, languages: navigator.languages.join(",") };
  worker.postMessage(first);
  return worker;
}
