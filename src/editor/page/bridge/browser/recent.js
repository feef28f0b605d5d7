// The bytes of the last few files. Reading a blob is a slow call to another process, and the core
// reads each new picture four times, and the deck's file at every command.

export const MOST_BYTES = 16 << 20;

/** The least recently used first. @type {Map<string, Uint8Array>} */
const kept = new Map();

/**
 * @param {string} key Changes whenever the content does.
 * @param {() => Uint8Array} read
 */
export function recall(key, read) {
  const bytes = kept.get(key) ?? read();
  kept.delete(key);
  kept.set(key, bytes);
  let total = 0;
  for (const [other, { length }] of [...kept].reverse()) {
    if ((total += length) > MOST_BYTES) kept.delete(other);
  }
  return bytes;
}
