// The deck's files, in IndexedDB where the browser allows it, and in any case in memory.

import { announce } from "../notices.js";

/** `version` is the time of writing, in microseconds. @typedef {{blob: Blob, version: number}} Stored */
/** @typedef {Map<string, Stored>} Files */
/** @typedef {'kept' | 'refused' | 'full'} Status */

const DATABASE = "grimaces";
const FILES = "files";
/** Holds one value, which changes with every save, so that another tab's save is noticed. */
const MARKS = "marks";
const MARK = "save";

/** The deck's files, by their paths. A change makes a new map. @type {Files} */
let files = new Map();
/** What the database held under `mark`. @type {Files} */
let saved = files;
/** @type {string | undefined} */
let mark;
/** @type {Status} */
let status = "kept";
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** The files as they are now, whichever tab wrote them. */
export async function load() {
  await attempt("readonly", async (store, marks) => {
    const now = await result(marks.get(MARK));
    if (now === mark) return;
    files = saved = await everything(store);
    mark = now;
  });
  return files;
}

/** Says false, and keeps nothing, if another tab has saved since the last `load`. @param {Files} next */
export async function save(next) {
  const nextMark = `${Date.now()}-${Math.random()}`;
  const outcome = await attempt("readwrite", async (store, marks) => {
    if ((await result(marks.get(MARK))) !== mark) return "late";
    for (const path of saved.keys()) if (!next.has(path)) store.delete(path);
    for (const [path, file] of next) {
      if (saved.get(path)?.version !== file.version) store.put(file, path);
    }
    marks.put(nextMark, MARK);
    return "saved";
  });
  if (outcome === "late") return false;
  files = next;
  if (outcome === "saved") {
    // The database's own blobs are on disk, so taking those lets ours go from memory.
    files = saved = (await attempt("readonly", everything)) ?? next;
    mark = nextMark;
    setStatus("kept");
  }
  return true;
}

export async function wipe() {
  await attempt("readwrite", async (store, marks) => [store.clear(), marks.clear()]);
  files = saved = new Map();
  mark = undefined;
  if (status === "full") setStatus("kept");
}

/**
 * Gives nothing, and tells the page, if the browser will not do it.
 *
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, marks: IDBObjectStore) => Promise<T>} work
 */
async function attempt(mode, work) {
  try {
    const transaction = (await (database ??= open())).transaction([FILES, MARKS], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = /** @type {const} */ ([
      transaction.objectStore(FILES),
      transaction.objectStore(MARKS),
    ]);
    const giveUp = (/** @type {unknown} */ error) => {
      // Or the writes before the one that failed would stand alone.
      if (!transaction.error) transaction.abort();
      throw error;
    };
    const [value] = await Promise.all([work(...stores).catch(giveUp), ended]);
    return value;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    // The browser may have closed the connection, as when its site data are cleared.
    if (!isFull) database = undefined;
    setStatus(isFull ? "full" : "refused");
    return undefined;
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => [FILES, MARKS].map((it) => request.result.createObjectStore(it));
  return result(request);
}

/** @param {IDBObjectStore} store @returns {Promise<Files>} */
async function everything(store) {
  const [paths, stored] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return new Map(paths.map((path, position) => [String(path), stored[position]]));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Status} now */
function setStatus(now) {
  if (now !== status) announce({ kind: "storage", status: now });
  status = now;
}
