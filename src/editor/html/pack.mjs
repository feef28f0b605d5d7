// Bytes as text that can stand inside a script element. `page/bridge/browser/unpack.js` undoes it.
//
// Six bytes become seven ASCII characters, where base 64 would take eight. That saves a megabyte.

import { gzipSync } from "node:zlib";

const BYTES = 6;
const DIGITS = 7;
/** HTML, an e-mail program or a terminal could change these or act on them. */
const UNSAFE = "\0\t\n\v\f\r\x1a\x1b<&";

/** A line with the alphabet, a line with the length, and then the gzipped bytes in that alphabet. */
export function pack(bytes) {
  const ascii = Array.from({ length: 127 }, (_, code) => String.fromCharCode(code));
  const alphabet = ascii.filter((character) => !UNSAFE.includes(character)).join("");
  const gzipped = gzipSync(bytes, { level: 9 });
  const groups = Math.ceil(gzipped.length / BYTES);
  const padded = Buffer.concat([gzipped], groups * BYTES);
  const text = Buffer.alloc(groups * DIGITS);
  for (let group = 0; group < groups; group += 1) {
    let value = padded.readUIntBE(group * BYTES, BYTES);
    for (let digit = DIGITS - 1; digit >= 0; digit -= 1) {
      text[group * DIGITS + digit] = alphabet.charCodeAt(value % alphabet.length);
      value = Math.floor(value / alphabet.length);
    }
  }
  return [alphabet, gzipped.length, text.toString("latin1")].join("\n");
}
