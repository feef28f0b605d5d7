// A folder that was chosen or dropped: its pictures in order, or else the saved deck that it is.

/** A file, with its path from the folder's own name on. @typedef {[path: string, file: File]} Entry */

/** @type {(entries: Entry[], isDeck?: boolean) => import("../bridge/types.js").Addition} */
export function additionOf(entries, isDeck) {
  const shown = entries
    .filter(([path]) => !path.includes("/."))
    .sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }));
  // Safari unpacks a saved deck as it is downloaded.
  const folder = isDeck ?? shown.some(([path]) => /^[^/]+\/deck\.toml$/i.test(path));
  return { files: shown.map(([path, file]) => (folder ? new File([file], path) : file)), folder };
}

/** @param {File[]} chosen From an input with `webkitdirectory`. @returns {Entry[]} */
export function entriesOf(chosen) {
  return chosen.map((file) => [file.webkitRelativePath, file]);
}

/** @param {FileSystemEntry} entry @returns {Promise<Entry[]>} */
export async function entriesBelow(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve) =>
      // The core names an empty file as unreadable, so that it is not lost in silence.
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, () =>
        resolve(new File([], entry.name)),
      ),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const inside = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    inside.push(...batch.filter(({ name }) => !name.startsWith(".")));
  }
  return (await Promise.all(inside.map(entriesBelow))).flat();
}
