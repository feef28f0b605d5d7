// Files in and out: adding pictures, and saving what the core makes.

import { actions } from "../bridge/index.js";
import { told } from "./commands.js";
import { el } from "./dom.js";
import { announce, post } from "./notices.js";
import { say } from "./words.js";

/** @import { Order } from "../bridge/protocol.js" */
/** @import { Addition } from "../bridge/types.js" */

export const PICTURES = "image/*,.heic,.heif,.svg,.svgz,.tif,.tiff,.pdf";
const FONTS = ".ttf,.otf,.ttc";
/** Long enough for a browser to ask where to save. */
const KEEP_DOWNLOAD_MS = 120_000;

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

/** @param {Addition} addition */
export async function add(addition) {
  return addition.files.length > 0 ? told(actions.add(addition)) : undefined;
}

/** @param {Order} order */
export async function download(order) {
  const file = await told(actions.download(order));
  if (!file) return undefined;
  save(file);
  const saved = say("files.saved", { file: file.name });
  const advice = file.advice.map((line) => el("p", {}, line));
  if (advice.length > 0) post("printing", "good", el("p", { class: "headline" }, saved), advice);
  else announce(saved);
  return file;
}

/** @param {File} file */
export function save(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** @param {string} path */
export function isHidden(path) {
  return path.split("/").some((part) => part.startsWith("."));
}
