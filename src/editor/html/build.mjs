// Writes target/grimaces.html: the editor's page and the core, in one file. Writes target/site too:
// the same, for a static host.
//
//   node src/editor/html/build.mjs          builds both
//   node src/editor/html/build.mjs --page   the same, round the core that was compiled last
//   node src/editor/html/build.mjs --lint   runs Clippy on the WebAssembly target instead

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

import { compile, compiled, lint } from "./core.mjs";
import { assemble } from "./page.mjs";
import { site } from "./site.mjs";
import { Failure, project, target } from "./tools.mjs";

/** Small enough to send by e-mail, and to open on a phone. */
const MOST_BYTES = 20_000_000;

try {
  if (process.argv.includes("--lint")) lint();
  else await build();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

async function build() {
  if (!process.argv.includes("--page")) compile();
  const core = compiled();
  const html = Buffer.from(await assemble(core));
  const [file, folder] = [join(target, "grimaces.html"), join(target, "site")];
  writeFileSync(file, html);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [name, content] of Object.entries({
    ...(await site(core)),
    "grimaces.html": html,
    "NOTICES.txt": core.notices,
  })) {
    writeFileSync(join(folder, name), content);
  }
  const size = `${(html.length / 1e6).toFixed(1)} MB`;
  console.log(`Wrote ${relative(project, file)} (${size}) and ${relative(project, folder)}.`);
  if (html.length > MOST_BYTES) throw new Failure(`It should be at most ${MOST_BYTES / 1e6} MB.`);
}
