/** A file that is packed into the page, from its gzipped bytes in base 64. @param {string} packed */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  // Not a blob, which WebKit's worker could not read.
  const gzipped = new Response(bytes).body;
  return new Response(gzipped?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
