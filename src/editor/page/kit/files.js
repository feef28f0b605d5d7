// Files in and out: adding pictures, and saving what the core makes.

import { attemptAtLength, problemText } from "./commands.js";
import { el } from "./dom.js";
import { announce, post, withdraw } from "./notices.js";
import { say } from "./words.js";

/** @import { Addition, Order } from "../bridge/protocol.js" */

export const PICTURES = "image/*,.heic,.heif,.svg,.svgz,.tif,.tiff,.pdf";
const FONTS = ".ttf,.otf,.ttc";
/** Long enough for a browser to ask where to save. */
const KEEP_DOWNLOAD_MS = 120_000;

/** The last addition, which a download waits for. @type {Promise<unknown>} */
let adding = Promise.resolve();

/**
 * Opens the system's file chooser.
 * @param {Record<string, string | boolean>} attributes Of a file input.
 * @param {(files: File[]) => unknown} use
 */
export function pick(attributes, use) {
  document.querySelector(".picker")?.remove();
  const input = el("input", { type: "file", class: "picker", hidden: true, ...attributes });
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    input.remove();
    if (input.files?.length) use([...input.files]);
  });
  // Safari forgets an input that is not on the page.
  document.body.append(input);
  input.click();
}

export function pickFont() {
  pick({ accept: FONTS }, (files) => add({ files }));
}

/**
 * Names each file that is left out.
 * @param {Addition} addition
 */
export async function add(addition) {
  if (addition.files.length === 0) return undefined;
  withdraw("left-out");
  const label = say("files.adding", { count: addition.files.length });
  const added = await (adding = attemptAtLength("add", addition, label));
  if (added?.faces.length) announce(say("files.added", { count: added.faces.length }));
  if (added?.refused.length) {
    const heading = el("p", { class: "headline" }, say("files.left-out"));
    post("left-out", "bad", heading, added.refused.map(problemText));
  }
  return added;
}

/** @param {Order} order */
export async function download(order) {
  await adding;
  const file = await attemptAtLength("download", order, say("files.making"));
  if (!file) return undefined;
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
  const saved = say("files.saved", { file: file.name });
  const advice = file.advice.map((line) => el("p", {}, line));
  if (advice.length > 0) post("printing", "good", el("p", { class: "headline" }, saved), advice);
  else announce(saved);
  return file;
}

/** @param {string} path */
export function isHidden(path) {
  return path.split("/").some((part) => part.startsWith("."));
}
