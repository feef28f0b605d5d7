// The same page for a static host, with what lets a phone keep it on its home screen.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { assemble } from "./page.mjs";
import { project } from "./tools.mjs";

const CREAM = "#fff6e3";
/** An iPhone's, and the two that a manifest must have. */
const ICON_SIDES = [180, 192, 512];

const HEAD = `<link rel="manifest" href="manifest.webmanifest" />
<link rel="apple-touch-icon" href="icon-180.png" />`;

const MANIFEST = {
  name: "Grimaces",
  start_url: ".",
  display: "standalone",
  background_color: CREAM,
  theme_color: "#ffffff",
  icons: ICON_SIDES.slice(1).map((side) => ({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose: "any maskable",
  })),
};

/** The site's files, by their names. */
export async function site(core) {
  const files = {
    "index.html": await assemble(core, HEAD),
    "manifest.webmanifest": JSON.stringify(MANIFEST, null, 2),
    ...Object.fromEntries(ICON_SIDES.map((side) => [`icon-${side}.png`, core.png(icon(), side)])),
  };
  return { ...files, "service-worker.js": serviceWorker(files), ...readyMade(core) };
}

/** The whole built-in game in each language and on each paper, and a page that lists those. */
function readyMade({ words, game }) {
  const papers = { A4: "Europe/Paris", Letter: "America/New_York" };
  const files = {};
  const rows = words.map(({ language, words }) => {
    const links = Object.entries(papers).map(([paper, timeZone]) => {
      const name = `grimaces-${language}-${paper.toLowerCase()}.zip`;
      files[name] = game(language, timeZone);
      return `<a href="${name}">${paper}</a>`;
    });
    const what = `<b>${words["language.own"]}.</b> ${words["printing.everything-note"]}`;
    return `<p lang="${language}">${what} ${links.join(" · ")}</p>`;
  });
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  const body = `<body style="font: 1.2rem/1.6 sans-serif; max-width: 40rem; margin: auto; padding: 1rem">`;
  const page = `<!doctype html>${head}<title>Grimaces</title><link rel="icon" href="icon-180.png">${body}<h1>Grimaces</h1>${rows.join("\n")}`;
  return { ...files, "print.html": page };
}

/** The mascot, small enough to stay whole however a phone rounds the square. */
function icon() {
  const emblem = readFileSync(join(project, "art", "drawings", "emblem.svg"), "utf8");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="${CREAM}"/>
    ${emblem.replace("<svg", '<svg x="12" y="12" width="76" height="76"')}
  </svg>`;
}

/** A browser installs a new version only if this script has changed, so it names the others' sum. */
function serviceWorker(files) {
  const sum = Object.values(files).reduce((hash, file) => hash.update(file), createHash("sha256"));
  const release = { version: sum.digest("hex").slice(0, 16), files: Object.keys(files) };
  const script = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
  return `const RELEASE = ${JSON.stringify(release)};\n\n${script}`;
}
