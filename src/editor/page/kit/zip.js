// Packs files into a zip, uncompressed, since that is how the core takes a whole deck.

const [FILE_HEADER, DIRECTORY_ENTRY, DIRECTORY_END] = [0x04034b50, 0x02014b50, 0x06054b50];
const VERSION = 20;
const NAMES_IN_UTF8 = 0x800;
const FIRST_DAY_OF_1980 = 0x21;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** A file that cannot be read is packed empty, for the core to name. @param {string} name @param {[string, Blob][]} entries */
export async function zipped(name, entries) {
  /** @type {[Blob[], Blob[]]} */
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, blob] of entries) {
    const bytes = new Uint8Array(await blob.arrayBuffer().catch(() => new ArrayBuffer(0)));
    const text = new Blob([path]);
    const description = new Blob([
      shorts(VERSION, NAMES_IN_UTF8, 0, 0, FIRST_DAY_OF_1980),
      longs(crc32(bytes), bytes.length, bytes.length),
      shorts(text.size, 0),
    ]);
    const body = new Blob([longs(FILE_HEADER), description, text, bytes.length ? blob : ""]);
    const place = [shorts(0, 0, 0), longs(0, offset)];
    directory.push(
      new Blob([longs(DIRECTORY_ENTRY), shorts(VERSION), description, ...place, text]),
    );
    bodies.push(body);
    offset += body.size;
  }
  const [listing, count] = [new Blob(directory), entries.length];
  const end = [longs(DIRECTORY_END), shorts(0, 0, count, count), longs(listing.size, offset)];
  return new File([...bodies, listing, ...end, shorts(0)], name);
}

/** A typed array has the machine's byte order, which in every browser is a zip's. @param {...number} values */
function shorts(...values) {
  return Uint16Array.from(values);
}

/** @param {...number} values */
function longs(...values) {
  return Uint32Array.from(values);
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}
