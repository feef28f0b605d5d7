// IndexedDB, with one database for each deck. A connection that the browser drops is opened again.

/** @typedef {{ files: IDBObjectStore, marks: IDBObjectStore, connection: IDBDatabase }} Stores */

/** @type {Map<string, Promise<IDBDatabase>>} */
const connections = new Map();
/** @type {Set<IDBTransaction>} */
const running = new Set();

// WebKit keeps a page that was left, for Back. A transaction frozen in it would block every write.
addEventListener("pagehide", () => {
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It has begun to commit, which needs nothing more of the page.
    }
  }
  [...connections.keys()].forEach(disconnect);
});

/**
 * Does `work` in one transaction. If that fails, it is tried once more on a new connection.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
export async function transact(name, mode, work) {
  try {
    return await attempt(await connect(name), mode, work);
  } catch (error) {
    if (isFull(error)) throw error;
    disconnect(name);
    return attempt(await connect(name), mode, work);
  }
}

/** The names of all databases, ours or not. None, if the browser refuses. */
export async function names() {
  try {
    return (await indexedDB.databases()).map(({ name }) => name ?? "");
  } catch {
    return [];
  }
}

/** @param {unknown} error */
export function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {<T>(connection: IDBDatabase, mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>) => Promise<T>} */
async function attempt(connection, mode, work) {
  const transaction = connection.transaction(["files", "marks"], mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => running.delete(transaction));
  running.add(transaction);
  const giveUp = (/** @type {unknown} */ error) => {
    // Or the writes before the one that failed would stand alone.
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [files, marks] = [transaction.objectStore("files"), transaction.objectStore("marks")];
  const [value] = await Promise.all([work({ files, marks, connection }).catch(giveUp), ended]);
  return value;
}

/** @param {string} name */
function connect(name) {
  const connection = connections.get(name) ?? open(name);
  connections.set(name, connection);
  return connection;
}

/** @param {string} name */
async function open(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () =>
    ["files", "marks"].forEach((store) => request.result.createObjectStore(store));
  return Object.assign(await result(request), { onversionchange: () => disconnect(name) });
}

/** @param {string} name */
function disconnect(name) {
  connections.get(name)?.then(
    (connection) => connection.close(),
    () => {},
  );
  connections.delete(name);
}
