// Measures the editor in Chromium, on a folder of 18 large photos:
//
//     node benches/browser/main.js FOLDER
//
// Run `npm ci` in tests/browser first. Memory is read from /proc, so this needs Linux.

import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { run, singleFile } from "../../tests/browser/support/program.js";
import { afterScan, installed, largestDeck, writeScan } from "./installed.js";
import { inOneFile } from "./single-file.js";

const RUNS = Number(process.env.RUNS ?? 3);
const MEGABYTE = 1e6;

const [given, only] = process.argv.slice(2);
if (!given) {
  console.error(
    "Give a folder of photos, and then “installed” or “file” to measure just one form.",
  );
  process.exit(2);
}
const folder = resolve(process.env.INIT_CWD ?? ".", given);
const photos = readdirSync(folder)
  .filter((name) => /\.(jpe?g|png|webp|heic)$/i.test(name))
  .map((name) => join(folder, name));
const scratch = mkdtempSync(join(tmpdir(), "grimaces-bench-"));
const fresh = () => mkdtempSync(join(scratch, "run-"));

try {
  console.log(`${photos.length} photos; each figure is the median of ${RUNS} runs.`);
  if (only !== "file") await reportInstalled();
  if (only !== "installed") await reportSingleFile();
} finally {
  rmSync(scratch, { recursive: true });
}

async function reportInstalled() {
  const { build } = await medians(async () => timeBuild({}));
  const ours = await medians(() => installed(fresh(), photos));
  const largest = await medians(() => largestDeck(fresh(), photos[0]));
  const scan = join(scratch, "scan.pdf");
  await writeScan(scan);
  const scanned = await medians(() => afterScan(fresh(), scan));
  console.log(`\ngrimaces-print edit, against a full build of ${Math.round(build)} ms`);
  ratio("Drop to the first card", ours.first, build);
  ratio("Drop to all the cards", ours.all, build);
  ratio("A new crop to its card", ours.crop, build);
  ratio("A new name to its card", ours.name, build);
  line("Requests during a drag", ours.requests, "");
  line("The server’s peak memory", ours.bytes / MEGABYTE, "MB");
  line("240 faces: the first cards", largest.first, "ms");
  line("240 faces: a new name", largest.name, "ms");
  line("240 faces: peak memory", largest.bytes / MEGABYTE, "MB");
  line("A scan of 240 pages is added", scanned.added, "ms");
  line("After that scan: a new name", scanned.name, "ms");
}

async function reportSingleFile() {
  const { build } = await medians(async () => timeBuild({ RAYON_NUM_THREADS: "1" }));
  const ours = await medians(() => inOneFile(photos));
  console.log(`\ngrimaces.html, against a build on one thread of ${Math.round(build)} ms`);
  line("The file", statSync(singleFile()).size / MEGABYTE, "MB");
  line("The core has loaded", ours.loaded, "ms");
  line("The first screen is usable", ours.usable, "ms");
  ratio("Drop to the PDFs", ours.pdfs, build);
  line("The tab’s peak memory", ours.bytes / MEGABYTE, "MB");
}

/** @param {Record<string, string>} variables */
function timeBuild(variables) {
  const start = performance.now();
  run(["build", folder, "--fill", "-o", fresh()], variables);
  return { build: performance.now() - start };
}

/**
 * @template {Record<string, number>} Figures
 * @param {() => Promise<Figures>} measure
 */
async function medians(measure) {
  /** @type {Figures[]} */
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure());
  const median = (/** @type {string} */ key) =>
    runs.map((figures) => figures[key]).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  const entries = Object.keys(runs[0]).map((key) => [key, median(key)]);
  return /** @type {Figures} */ (Object.fromEntries(entries));
}

/** @type {(label: string, ms: number, build: number) => void} */
function ratio(label, ms, build) {
  line(`${label}, ${Math.round(ms)} ms`, ms / build, "builds");
}

/** @type {(label: string, figure: number, unit: string) => void} */
function line(label, figure, unit) {
  console.log(`  ${label.padEnd(36)}${Number(figure.toPrecision(3))} ${unit}`);
}
