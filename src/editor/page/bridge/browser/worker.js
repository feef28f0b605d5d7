// Runs the core, off the page's thread. `../../../web.rs` is its other half.

/** @import { Files } from "./storage.js" */

import { unpack } from "./unpack.js";
import * as contents from "./contents.js";

/**
 * The first message has the core, packed. A task has `files` whenever they have changed, and
 * `isFresh` if they are another deck's. `Bytes` answers the report `unreadable`.
 *
 * @typedef {{core: string, languages: string, timeZone: string}} Start
 * @typedef {{request: string, uploads: File[], files: Files | undefined, isFresh: boolean}} Task
 * @typedef {{buffers: (ArrayBuffer | undefined)[]}} Bytes
 * @typedef {{kind: "progress", done: number, total: number}
 *   | {kind: "reading", file: string}
 *   | {kind: "unreadable", blobs: Blob[]}
 *   | {kind: "done", reply: string, pieces: Blob[], files: Files | undefined, hasMissed: boolean}
 *   | {kind: "crashed"}} Report
 * @typedef {{answer: (request: string, uploads: string[]) => string, free: () => void}} Core
 */

/** A worker's globals, with what wasm-bindgen's script has added. @type {any} */
const scope = globalThis;

/** @type {Promise<() => Core>} */
let loaded;
/** @type {Core | undefined} */
let core;
/** @type {Files} */
let files = new Map();
/** Those of the running command. @type {Files} */
let uploads = new Map();
/** @type {Blob[]} */
let pieces = [];
/** Whether the running command has found a file unreadable. */
let hasMissed = false;
let lastVersion = 0;
/** @type {(buffers: Bytes["buffers"]) => void} */
let receive;

/** @param {Report} report */
const tell = (report) => scope.postMessage(report);
/** @param {string} path */
const find = (path) => files.get(path) ?? uploads.get(path);
const freshVersion = () => (lastVersion = Math.max(lastVersion + 1, Date.now() * 1000));

scope.grimacesHost = {
  paths: () => [...files.keys()],
  /** @param {string} path */
  stamp(path) {
    const file = find(path);
    return file ? [file.blob.size, file.version] : [];
  },
  /** @param {string} path @param {number} start @param {number} length */
  read(path, start, length) {
    const file = find(path);
    const bytes =
      file && contents.read(path, file, start, Math.min(start + length, file.blob.size));
    hasMissed ||= !bytes;
    return bytes;
  },
  /** @param {string} path @param {Uint8Array<ArrayBuffer>} bytes */
  write(path, bytes) {
    const file = { blob: new Blob([bytes]), version: freshVersion() };
    files = new Map(files).set(path, file);
    contents.noteWritten(path, file, bytes);
  },
  /** @param {string} path */
  remove(path) {
    files = new Map([...files].filter(([other]) => other !== path));
  },
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  emit: (bytes) => pieces.push(new Blob([bytes])),
  /** @param {number} done @param {number} total */
  progress: (done, total) => tell({ kind: "progress", done, total }),
  /** @param {string} file */
  reading: (file) => tell({ kind: "reading", file }),
};

/** @param {MessageEvent<Start | Task | Bytes>} message */
scope.onmessage = ({ data }) => {
  if ("core" in data) loaded = load(data);
  else if ("buffers" in data) receive(data.buffers);
  else run(data).catch(() => tell({ kind: "crashed" }));
};

/** @param {Start} start */
async function load({ core, languages, timeZone }) {
  await scope.bindings({ module_or_path: await unpack(core) });
  return () => new scope.bindings.Core(languages, timeZone);
}

/** @param {Task} task */
async function run(task) {
  if (task.isFresh || !core) {
    core?.free();
    contents.forget();
    core = (await loaded)();
  }
  const before = (files = task.files ?? files);
  uploads = new Map(
    task.uploads.map((blob, number) => [`.upload-${number}`, { blob, version: freshVersion() }]),
  );
  await contents.prepare([...files, ...uploads], (blobs) => {
    tell({ kind: "unreadable", blobs });
    return new Promise((resolve) => (receive = resolve));
  });
  const reply = core.answer(task.request, [...uploads.keys()]);
  tell({ kind: "done", reply, pieces, files: files === before ? undefined : files, hasMissed });
  [pieces, hasMissed] = [[], false];
}
