// The licence texts of all that a build holds, taken from its crates' own packages.
//
//   node src/editor/html/notices.mjs TARGET > NOTICES.txt

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { project } from "./tools.mjs";

/** A crate's fonts and colour profiles have such files too, in its subfolders. */
const NOTICE = /licen[cs]e|copying|copyright|notice|\bOFL\b/i;
const COPYRIGHT = /^ *Copyright (?!\[|\{|notice|license|owner|holder).*$/gm;
const NOT_SHIPPED = /(^|[\\/])(tests?|examples|benches|fuzz)[\\/]|\.rs$/;

/** The credits, and then each different text once, under the crates that it comes with. */
export function notices(target) {
  const byWords = new Map();
  const add = (whole, owner) => {
    // Copies of one licence differ in their copyright lines, line breaks and punctuation.
    const text = whole.replace(COPYRIGHT, "").trim();
    const words = text.replaceAll("https:", "http:").replace(/[^\p{L}\p{N}]/gu, "");
    if (!byWords.has(words)) byWords.set(words, { text, owners: [] });
    byWords.get(words).owners.push([owner, ...(whole.match(COPYRIGHT) ?? [])].join("\n  "));
  };
  add(read(join(project, "LICENSE")), "grimaces-print");
  for (const { name, version, license, authors, manifest_path: manifest } of crates(target)) {
    const folder = dirname(manifest);
    const files = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((file) => !NOT_SHIPPED.test(file.slice(folder.length)));
    for (const file of files.sort()) add(read(file), `${name} ${version} (${basename(file)})`);
    if (files.length === 0)
      add(
        `Under ${license}, as given here for other crates.`,
        `${name} ${version} by ${authors.join(", ") || "its authors"}`,
      );
  }
  const texts = [...byWords.values()].map(({ text, owners }) => `${owners.join("\n")}\n\n${text}`);
  return [read(join(project, "docs", "credits.md")), ...texts].join(`\n\n${"=".repeat(80)}\n\n`);
}

/** The crates that are linked into the program for a `target`. */
function crates(target) {
  const options = { cwd: project, encoding: "utf8", maxBuffer: Infinity };
  const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], options);
  const tree = cargo(
    "tree",
    "--target",
    target,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", target),
  );
  return packages.filter(
    ({ name, version, source }) => source && tree.includes(`\n${name} v${version}`),
  );
}

const read = (file) => readFileSync(file, "utf8").replaceAll("\r", "").trim();

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(notices(process.argv[2]));
