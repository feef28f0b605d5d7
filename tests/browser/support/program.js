// The things under test: the installed program, the single file, and the site.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, dirname, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const ROOT = resolve(import.meta.dirname, "../../..");
/** So that the paper and the language are those of the browser's locale, on any computer. */
export const LOCALE = { LC_ALL: "en_GB.UTF-8", LANG: "en_GB.UTF-8", LANGUAGE: "en_GB" };
export const BROWSER_LOCALE = "en-GB";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export const program = () => built("GRIMACES_BIN", "target/release/grimaces-print");
export const singleFile = () => built("GRIMACES_HTML", "target/grimaces.html");

/** @type {(variable: string, usual: string) => string} */
function built(variable, usual) {
  const path = resolve(ROOT, process.env[variable] ?? usual);
  if (!existsSync(path)) throw new Error(`${path} is missing: build it, or set ${variable}`);
  return path;
}

/**
 * Runs the program to its end, and throws if it fails.
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
export function run(args, variables = {}) {
  const env = { ...process.env, ...LOCALE, ...variables };
  return execFileSync(program(), args, { env, encoding: "utf8", stdio: "pipe" });
}

/** Starts `edit` on a folder. @param {string} folder */
export async function edit(folder) {
  const child = spawn(program(), ["edit", folder, "--no-open"], {
    env: { ...process.env, ...LOCALE },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const address = /http:\S+/.exec(String(line))?.[0];
  if (!address) throw new Error(`edit gave no address, but ${line}`);
  const stop = async () => {
    child.kill("SIGINT");
    await ended;
  };
  return { address, stop, pid: Number(child.pid) };
}

/**
 * Serves the site as any static host would, from a folder as on Pages.
 * @param {Map<string, Buffer>} files May be changed meanwhile.
 */
export async function host(files = siteFiles()) {
  const server = createServer(({ url = "" }, response) => {
    const name = url.replace("/grimaces/", "") || "index.html";
    const headers = { "content-type": TYPES[extname(name)] ?? "", "cache-control": "max-age=600" };
    response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = async () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}/grimaces/`, stop, files };
}

function siteFiles() {
  const folder = join(dirname(singleFile()), "site");
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** Chromium from `CHROMIUM` or the path, with a camera that shows a test picture. */
export function launch(/** @type {string[]} */ args = []) {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Chromium is missing: install it, or set CHROMIUM");
  const quiet = ["--disable-gpu", "--disable-quic", "--mute-audio"];
  const all = [...quiet, "--use-fake-device-for-media-stream", ...args];
  return chromium.launch({ executablePath, args: all });
}
