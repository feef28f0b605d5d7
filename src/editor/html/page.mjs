// The page's own files, folded into its index.html together with the core.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

import { Failure, esbuild, project } from "./tools.mjs";

const PAGE = join(project, "src", "editor", "page");
const BRIDGE = join(PAGE, "bridge");
const STYLESHEET = /\s*<link rel="stylesheet" href="([^"]+)"\s*\/?>/g;
const MODULE = /\s*<script type="module" src="([^"]+)"><\/script>/;

const GATE = '<script src="gate.js"></script>';

/** With `siteHead`, its links, the page is the site's, and may load what those name. */
export async function assemble(core, siteHead = "") {
  const index = readFileSync(join(PAGE, "index.html"), "utf8");
  const sheets = [...index.matchAll(STYLESHEET)].map(([, path]) => `@import "./${path}";`);
  const style = await bundle({
    stdin: { contents: sheets.join("\n"), loader: "css", resolveDir: PAGE },
    loader: { ".svg": "dataurl" },
    plugins: [gameArt],
  });
  const worker = await bundle({ entryPoints: [join(BRIDGE, "browser", "worker.js")] });
  const bundled = {
    worker: `${core.bindings};globalThis.bindings=wasm_bindgen;${worker}`,
    isSite: Boolean(siteHead),
    words: core.words,
    art: Object.fromEntries(["faces", "drawings"].flatMap(drawings)),
    fonts: core.fonts,
  };
  const entry = join(PAGE, index.match(MODULE)?.[1] ?? "main.js");
  const script = await bundle({ entryPoints: [entry], plugins: [inBrowser(bundled)] });
  if (script.includes("<!--")) throw new Failure("A comment in a script would confuse HTML.");

  const gate = readFileSync(join(PAGE, "gate.js"), "utf8").replaceAll("\r", "");
  const rules = forbidAllBut([gate, script], style, siteHead && " 'self'");
  const policy = `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
  return index
    .replace("<html", "<html data-with-core")
    .replace(GATE, () => `<script>${gate}</script>`)
    .replace(STYLESHEET, "")
    .replace(MODULE, "")
    .replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${policy}`)
    .replace(
      "</body>",
      () =>
        `<script>${script}</script>\n${payload(core.packed)}\n${licences(core.notices)}\n</body>`,
    )
    .replace("</head>", () => `${siteHead}<style>${style}</style>\n</head>`);
}

/** It comes last, and is not run, so that the page is there before it has been read. */
function payload(text) {
  return `<script type="application/octet-stream" id="grimaces-core">${text}</script>`;
}

/** The footer offers these as a file. */
function licences(text) {
  return `<template id="licences">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</template>`;
}

/** No connection is allowed, even to the page's own host. The core's worker inherits this. */
function forbidAllBut(scripts, style, self) {
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src ${scripts.map(hash).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    `worker-src blob:${self}`,
    `img-src blob: data:${self}`,
    `manifest-src${self || " 'none'"}`,
    "media-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

async function bundle(options) {
  const settings = { bundle: true, write: false, minify: true, format: "iife", charset: "utf8" };
  const { outputFiles } = await esbuild().build({ ...settings, ...options });
  return outputFiles[0].text;
}

function drawings(folder) {
  const read = (name) => readFileSync(join(project, "art", folder, name), "utf8");
  const names = readdirSync(join(project, "art", folder)).filter((name) => name.endsWith(".svg"));
  return names.map((name) => [
    `${folder}/${basename(name, ".svg")}`,
    read(name).replace(/<!--.*?-->/gs, ""),
  ]);
}

/** The server has the game's drawings at `art/`, beside the page. */
const gameArt = {
  name: "game-art",
  setup(build) {
    const filter = /art\/(faces|drawings)\/[^/]+\.svg$/;
    build.onResolve({ filter }, ({ path }) => ({ path: join(project, path.match(filter)[0]) }));
  },
};

/** Swaps the server's transport for the browser's, and fills in `bundled.js`. */
function inBrowser(bundled) {
  return {
    name: "in-browser",
    setup(build) {
      const transport = join(BRIDGE, "browser", "transport.js");
      build.onResolve({ filter: /^\.\/transport\.js$/ }, () => ({ path: transport }));
      const contents = `export const bundled = ${JSON.stringify(bundled)};`;
      build.onLoad({ filter: /browser.bundled\.js$/ }, () => ({ contents }));
    },
  };
}
