// Writes target/grimaces.html: the editor's page and the core, in one file.
//
//   node src/editor/html/build.mjs          builds it
//   node src/editor/html/build.mjs --lint   runs Clippy on the WebAssembly target instead

import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";

import { compile, lint } from "./core.mjs";
import { assemble } from "./page.mjs";
import { Failure, project, target } from "./tools.mjs";

/** Small enough to send by e-mail, and to open on a phone. */
const MOST_BYTES = 10_000_000;

try {
  if (process.argv.includes("--lint")) lint();
  else await build();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

async function build() {
  const html = Buffer.from(await assemble(compile()));
  const file = join(target, "grimaces.html");
  writeFileSync(file, html);
  const size = `${(html.length / 1e6).toFixed(1)} MB`;
  console.log(`Wrote ${relative(project, file)} (${size}).`);
  if (html.length > MOST_BYTES) throw new Failure(`It should be at most ${MOST_BYTES / 1e6} MB.`);
}
