// The worker's way to the bytes of a file.
//
// Reading a blob is a slow call to another process, and the core reads each new picture four times
// and the deck's file at every command, so the last few are kept. In WebKit, from `file://`, a
// worker can read no blob at all. There the page reads them, and all are kept.

/** @import { Stored } from "./storage.js" */

const MOST_BYTES = 16 << 20;

const reader = new /** @type {any} */ (globalThis).FileReaderSync();
/** By version and path, the least recently used first. @type {Map<string, Uint8Array>} */
const kept = new Map();
const readsBlobs = bytesOf(new Blob(["?"])) !== undefined;

/**
 * Makes sure that `read` can have these files.
 * @param {[string, Stored][]} files
 * @param {(blobs: Blob[]) => Promise<(ArrayBuffer | undefined)[]>} askThePage
 */
export async function prepare(files, askThePage) {
  if (readsBlobs) return;
  const wanted = new Map(files.map(([path, file]) => [keyOf(path, file), file.blob]));
  for (const key of kept.keys()) if (!wanted.delete(key)) kept.delete(key);
  const buffers = wanted.size > 0 ? await askThePage([...wanted.values()]) : [];
  [...wanted.keys()].forEach((key, place) => {
    const buffer = buffers[place];
    if (buffer) kept.set(key, new Uint8Array(buffer));
  });
}

/**
 * Nothing, if the browser has lost the file.
 * @type {(path: string, file: Stored, start: number, end: number) => Uint8Array | undefined}
 */
export function read(path, file, start, end) {
  const known = kept.get(keyOf(path, file));
  if (!known && file.blob.size > MOST_BYTES) return bytesOf(file.blob.slice(start, end));
  const bytes = known ?? bytesOf(file.blob);
  if (bytes) keep(keyOf(path, file), bytes);
  return bytes?.subarray(start, end);
}

/** `bytes` lie in the core's memory. @type {(path: string, file: Stored, bytes: Uint8Array) => void} */
export function noteWritten(path, file, bytes) {
  if (!readsBlobs || bytes.length <= MOST_BYTES) keep(keyOf(path, file), bytes.slice());
}

export function forget() {
  kept.clear();
}

/** @type {(key: string, bytes: Uint8Array) => void} */
function keep(key, bytes) {
  kept.delete(key);
  kept.set(key, bytes);
  let total = 0;
  for (const [other, { length }] of readsBlobs ? [...kept].reverse() : []) {
    if ((total += length) > MOST_BYTES) kept.delete(other);
  }
}

/** @type {(path: string, file: Stored) => string} */
function keyOf(path, { version }) {
  return `${version} ${path}`;
}

/** @param {Blob} blob */
function bytesOf(blob) {
  try {
    return new Uint8Array(reader.readAsArrayBuffer(blob));
  } catch {
    return undefined;
  }
}
