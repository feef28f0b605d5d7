// Files in and out: adding pictures, and saving what the core makes.

import { actions, deck } from "../bridge/index.js";
import { told } from "./commands.js";
import { button, row } from "./controls.js";
import { el } from "./dom.js";
import { additionOf, entriesOf } from "./folders.js";
import { post } from "./notices.js";
import { hasTouch, say, sayIfAny } from "./words.js";

/** @import { Order } from "../bridge/protocol.js" */
/** @import { Addition } from "../bridge/types.js" */
/** @import { Child } from "./dom.js" */

/** Safari renames a photo whose type is not spelt out here, and converts it to the first that is. */
export const PICTURES = [
  ...["jpeg", "png", "heic", "heif", "webp", "gif", "bmp", "tiff", "svg+xml", "*"].map(
    (type) => `image/${type}`,
  ),
  ...["application/pdf", ".heic", ".heif", ".svgz"],
].join();
const FONTS = ".ttf,.otf,.ttc";
/** Long enough for a browser to ask where to save. */
const KEEP_DOWNLOAD_MS = 120_000;
const LONGEST_STEM = 50;
/** From an iPhone's home screen, a download may save nothing, or cover the page for good. */
const IS_ON_HOME_SCREEN = Reflect.get(navigator, "standalone") === true && hasTouch();
/** Chrome says that it can share a zip, or a file larger than this, and then refuses. */
const MOST_SHARED_BYTES = 50e6;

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

export function pickFolder() {
  pick({ webkitdirectory: true }, (all) => add(additionOf(entriesOf(all))));
}

/** @param {Addition} addition */
export async function add(addition) {
  return addition.files.length > 0 ? told(actions.add(addition)) : undefined;
}

/**
 * @param {Order} order
 * @param {() => { advice?: string[], buttons: Child[] }} [more] What to say and offer with the file.
 */
export async function download(order, more) {
  const made = await told(actions.download(order));
  if (!made) return;
  const file = new File([made], titled(made.name), { type: made.type });
  const { advice = made.advice, buttons = [] } = more?.() ?? {};
  const paper = ["pdf", "game", "reprint"].includes(order.kind) && deck()?.settings["print.paper"];
  const onPaper = paper
    ? [say("files.paper", { paper: sayIfAny(`print.paper.${paper}`) ?? paper })]
    : [];
  save(file, [...onPaper, ...advice], buttons);
}

/**
 * A page cannot see whether a download was cancelled, so it does not say that the file is there.
 * @type {(file: File, advice?: string[], buttons?: Child[]) => void}
 */
export function save(file, advice = [], buttons = []) {
  if (!IS_ON_HOME_SCREEN) {
    const href = URL.createObjectURL(file);
    el("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
  }
  const headline = say(IS_ON_HOME_SCREEN ? "files.ready" : "files.saved", { file: file.name });
  const lines = advice.map((line) => el("p", {}, line));
  post(
    "printing",
    "good",
    el("p", { class: "headline" }, headline),
    row(shareButton(file)),
    lines,
    row(buttons),
  );
}

/** In a game called "Mia is 7", `cards.pdf` is `mia-is-7-cards.pdf`. @param {string} name */
function titled(name) {
  const words = (deck()?.settings.title ?? "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
  return ["", "grimaces"].includes(stem) ? name : `${stem}-${name.replace(/^grimaces-/, "")}`;
}

/** A phone prints from its share sheet, which opens only straight after a tap. @param {File} file */
function shareButton(file) {
  const data = { files: [file] };
  const share = () =>
    navigator.share(data).catch((/** @type {Error} */ { name }) => {
      if (name !== "AbortError") post("refusal", "bad", el("p", {}, say("files.unshared")));
    });
  const isFit =
    IS_ON_HOME_SCREEN || (file.type !== "application/zip" && file.size < MOST_SHARED_BYTES);
  const label = say(file.type === "application/pdf" ? "files.print" : "files.share");
  return (
    isFit &&
    navigator.canShare?.(data) &&
    button(label, share, { icon: "share", style: "slim sun" })
  );
}
