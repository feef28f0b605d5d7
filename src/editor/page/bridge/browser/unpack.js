const BYTES = 6;
const DIGITS = 7;
const TWO_TO_32 = 2 ** 32;

/** Undoes `pack` of `src/editor/html/pack.mjs`. @param {string} packed */
export function unpack(packed) {
  const [alphabet, length, text] = packed.split(/\r?\n/);
  const worth = new Uint8Array(128);
  [...alphabet].forEach((character, value) => (worth[character.charCodeAt(0)] = value));

  const groups = text.length / DIGITS;
  const bytes = new DataView(new ArrayBuffer(groups * BYTES));
  for (let group = 0; group < groups; group += 1) {
    let value = 0;
    for (let digit = 0; digit < DIGITS; digit += 1) {
      value = value * alphabet.length + worth[text.charCodeAt(group * DIGITS + digit)];
    }
    bytes.setUint16(group * BYTES, value / TWO_TO_32);
    bytes.setUint32(group * BYTES + 2, value >>> 0);
  }
  // Not a blob, which WebKit's worker could not read.
  const gzipped = new Response(new Uint8Array(bytes.buffer, 0, Number(length))).body;
  return new Response(gzipped?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
