// Runs the core, off the page's thread. `../../../web.rs` is its other half.

/** @import { Files, Stored } from './storage.js' */

import { MOST_BYTES, recall } from "./recent.js";
import { unpack } from "./unpack.js";

/**
 * The first message has the core, packed. `files` come whenever they have changed.
 *
 * @typedef {{core: string, languages: string}} Start
 * @typedef {{request: string, uploads: File[], files: Files | undefined}} Task
 * @typedef {{kind: 'progress', done: number, total: number}
 *   | {kind: 'reading', file: string}
 *   | {kind: 'done', reply: string, pieces: Blob[], files: Files | undefined}
 *   | {kind: 'crashed'}} Report
 */

/** A worker's globals, with what wasm-bindgen's script has added. @type {any} */
const scope = globalThis;
const reader = new scope.FileReaderSync();

/** @type {Promise<{answer: (request: string, uploads: string[]) => string}>} */
let core;
/** @type {Files} */
let files = new Map();
/** Those of the running command. @type {Files} */
let uploads = new Map();
/** @type {Blob[]} */
let pieces = [];
let lastVersion = 0;

/** @param {Report} report */
const tell = (report) => scope.postMessage(report);
/** @param {string} path */
const find = (path) => files.get(path) ?? uploads.get(path);
/** @param {Blob} blob */
const bytesOf = (blob) => new Uint8Array(reader.readAsArrayBuffer(blob));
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
    try {
      const { blob, version } = /** @type {Stored} */ (find(path));
      const end = Math.min(start + length, blob.size);
      if (blob.size > MOST_BYTES) return bytesOf(blob.slice(start, end));
      return recall(`${version} ${path}`, () => bytesOf(blob)).subarray(start, end);
    } catch {
      return undefined;
    }
  },
  /** @param {string} path @param {Uint8Array<ArrayBuffer>} bytes */
  write(path, bytes) {
    const version = freshVersion();
    files = new Map(files).set(path, { blob: new Blob([bytes]), version });
    if (bytes.length <= MOST_BYTES) recall(`${version} ${path}`, () => bytes.slice());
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

/** @param {MessageEvent<Start | Task>} message */
scope.onmessage = ({ data }) => {
  if ("core" in data) core = start(data);
  else run(data).catch(() => tell({ kind: "crashed" }));
};

/** @param {Start} start */
async function start({ core, languages }) {
  await scope.bindings({ module_or_path: await unpack(core) });
  return new scope.bindings.Core(languages);
}

/** @param {Task} task */
async function run(task) {
  const ready = await core;
  const before = (files = task.files ?? files);
  uploads = new Map(
    task.uploads.map((blob, number) => [`.upload-${number}`, { blob, version: freshVersion() }]),
  );
  const reply = ready.answer(task.request, [...uploads.keys()]);
  tell({ kind: "done", reply, pieces, files: files === before ? undefined : files });
  pieces = [];
}
