// One deck's files, in IndexedDB where the browser allows it, and in any case in memory.

/** @import { Stores } from "./database.js" */
/** @import { KeptDeck, StorageStatus } from "../types.js" */

import { isFull, result, transact } from "./database.js";

/** `version` is the time of writing, in microseconds. @typedef {{blob: Blob, version: number}} Stored */
/** @typedef {Map<string, Stored>} Files */
/** The cover is a JPEG. @typedef {{ title: string, cover?: ArrayBuffer }} Label */

const DECK_FILE = "deck.toml";
/** Changes with every save, so that another tab's save is noticed. */
const MARK = "save";
/** The version of the deck file that was last in a zip. */
const FILED = "filed";
const LABEL = "label";
/** How long a deck that could not be stored waits for the next try. */
const RETRY_MS = 3000;

/** WebKit stores no blobs in a private window, but does store bytes. */
let takesBlobs = true;

export class StoredDeck {
  /** @type {StorageStatus} */
  status = "kept";
  /** How often the connection was lost. Blobs that were read before may be dead. */
  losses = 0;
  /** By their paths. A change makes a new map. @type {Files} */
  #files = new Map();
  /** What the database held under `#mark`. */
  #saved = this.#files;
  /** @type {string | undefined} */
  #mark;
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {number | undefined} */
  #filed;
  #triedAt = 0;
  /** @type {Label} */
  #label = { title: "" };

  /** @param {string} id The name of its database. */
  constructor(id) {
    this.id = id;
  }

  /** Whether the user has made nothing of it yet. */
  get isBlank() {
    return !this.#files.has(DECK_FILE);
  }

  /** Whether it has no change that is not in a saved file. */
  get isFiled() {
    return this.isBlank || this.#files.get(DECK_FILE)?.version === this.#filed;
  }

  /** The files as they are now, whichever tab wrote them. */
  async load() {
    const isRead = await this.#attempt("readonly", async ({ files, marks, connection }) => {
      const [mark, filed] = await Promise.all([result(marks.get(MARK)), result(marks.get(FILED))]);
      if (mark !== this.#mark) this.#files = this.#saved = await everything(files);
      else if (connection !== this.#connection) this.#renew(await everything(files));
      if (this.#connection && connection !== this.#connection) this.losses += 1;
      [this.#mark, this.#connection] = [mark, connection];
      this.#filed = Math.max(filed ?? 0, this.#filed ?? 0);
      return true;
    });
    if (isRead && this.#files === this.#saved) this.status = "kept";
    else if (isRead && (this.status === "lost" || Date.now() > this.#triedAt + RETRY_MS)) {
      await this.save(this.#files);
    }
    return this.#files;
  }

  /** Says false, and keeps nothing, if another tab has saved since the last `load`. @param {Files} next */
  async save(next) {
    const mark = `${(this.#triedAt = Date.now())}-${Math.random()}`;
    let outcome = await this.#write(next, mark, takesBlobs);
    if (!outcome && takesBlobs && this.status !== "full") {
      outcome = await this.#write(next, mark, false);
      takesBlobs = !outcome;
    }
    if (outcome === "late") return false;
    this.#files = next;
    if (outcome === "saved") {
      [this.#saved, this.#mark, this.status] = [next, mark, "kept"];
      // The database's own blobs are on disk, so taking those lets ours go from memory.
      const stored = takesBlobs && (await this.#attempt("readonly", (it) => everything(it.files)));
      if (stored) this.#renew(stored);
    }
    return true;
  }

  filing() {
    const version = this.#files.get(DECK_FILE)?.version;
    return async () => void (version && (await this.#note(FILED, (this.#filed = version))));
  }

  get title() {
    return this.#label.title;
  }

  /** @param {Label} label */
  async relabel(label) {
    await this.#note(LABEL, (this.#label = label));
  }

  /** @returns {Promise<KeptDeck | undefined>} */
  async describe() {
    const version = (await this.load()).get(DECK_FILE)?.version;
    if (!version) return undefined;
    const stored = await this.#attempt("readonly", ({ marks }) => result(marks.get(LABEL)));
    /** @type {Label} */
    const { title, cover } = (this.status === "kept" && stored) || this.#label;
    const picture = cover && new Blob([cover], { type: "image/jpeg" });
    return { id: this.id, title, cover: picture, changed: version / 1000, isFiled: this.isFiled };
  }

  /** Says whether nothing of it is left. */
  async clear() {
    const isCleared = await this.#attempt("readwrite", async ({ files, marks }) => [
      files.clear(),
      marks.clear(),
    ]);
    if (!isCleared && this.#mark) return false;
    [this.#files, this.#mark, this.#label] = [(this.#saved = new Map()), undefined, { title: "" }];
    return true;
  }

  /** @param {Files} next @param {string} mark @param {boolean} asBlobs */
  async #write(next, mark, asBlobs) {
    const changed = [...next].filter(([path, it]) => this.#saved.get(path)?.version !== it.version);
    const records = asBlobs ? changed.map(([, file]) => file) : await inBytes(changed);
    if (!records) return undefined;
    return this.#attempt("readwrite", async ({ files, marks }) => {
      if (![this.#mark, mark].includes(await result(marks.get(MARK)))) return "late";
      for (const path of this.#saved.keys()) if (!next.has(path)) files.delete(path);
      changed.forEach(([path], place) => files.put(records[place], path));
      if (this.status !== "kept" && this.#label.title) marks.put(this.#label, LABEL);
      marks.put(mark, MARK);
      return "saved";
    });
  }

  /** Takes the database's copy of each file that it has. @param {Files} stored */
  #renew(stored) {
    const isSaved = this.#files === this.#saved;
    const renewed = [...this.#files].map(([path, file]) => {
      const copy = stored.get(path);
      return /** @type {const} */ ([path, copy?.version === file.version ? copy : file]);
    });
    this.#files = new Map(renewed);
    if (isSaved) this.#saved = this.#files;
  }

  /** @param {string} key @param {unknown} value */
  #note(key, value) {
    return this.#attempt("readwrite", async ({ marks }) => marks.put(value, key));
  }

  /**
   * Gives nothing if the browser will not do it.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => Promise<T>} work
   */
  async #attempt(mode, work) {
    try {
      return await transact(this.id, mode, work);
    } catch (error) {
      this.status = isFull(error) ? "full" : mode === "readonly" ? "lost" : "refused";
      return undefined;
    }
  }
}

/** @param {IDBObjectStore} store @returns {Promise<Files>} */
async function everything(store) {
  const [paths, records] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  const files = records.map(({ blob, bytes, version }) => ({
    blob: blob ?? new Blob([bytes]),
    version,
  }));
  return new Map(paths.map((path, place) => [String(path), files[place]]));
}

/** Nothing, if a blob is dead. @param {[string, Stored][]} files */
function inBytes(files) {
  const records = files.map(async ([, { blob, version }]) => ({
    bytes: await blob.arrayBuffer(),
    version,
  }));
  return Promise.all(records).catch(() => undefined);
}
