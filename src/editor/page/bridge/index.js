// The page's one way to the core. Whatever is not carried out rejects with a `Refusal`.

/** @import { FaceId, Subject } from "./protocol.js" */

import { isBusy, leave, sendDraft } from "./actions.js";
import { Lane } from "./lane.js";
import { deck, fileOf, follow, inTurn, valueOf } from "./link.js";
import { transport } from "./transport.js";

export * as actions from "./actions.js";
export { freshActionId, pending } from "./line.js";
export { deck, deckNumber, look } from "./link.js";
export { listen } from "./notices.js";
export { Refusal } from "./refusal.js";

/** The decks that the browser keeps. The installed program has none. */
export const shelf = transport.shelf;

/** The address of one of the game's own drawings, such as `faces/fish` or `drawings/camera`. */
export const artUrl = transport.artUrl;

const pictures = new Lane(transport.picturesAtOnce);

for (const [name, weight] of Object.entries({ regular: "400", bold: "700" })) {
  // All but the backtick, which this font draws as an accent on the next letter.
  const unicodeRange = "U+0-5F, U+61-10FFFF";
  void transport
    .font(name)
    .then((source) =>
      document.fonts.add(
        new FontFace("Noto Sans", source, { weight, unicodeRange, display: "swap" }),
      ),
    );
}
follow();
addEventListener(
  "beforeunload",
  (event) => (isBusy() || shelf?.isAtRisk()) && event.preventDefault(),
);
addEventListener("pagehide", leave);
// A phone may end a hidden page without a word.
document.addEventListener("visibilitychange", sendDraft);

/** @param {string | null} language Without one, the editor's own. */
export async function words(language) {
  return valueOf("words", await transport.send({ command: "words", args: { language } }));
}

/**
 * @param {FaceId} face
 * @param {number} rotate
 * @param {[number, number] | null} spot
 */
export async function photo(face, rotate, spot = null) {
  return valueOf("photo", await inTurn({ command: "photo", args: { face, rotate, spot } }));
}

/**
 * Is refused as `stale` if what it was to show has changed meanwhile.
 * @param {Subject} of
 * @param {number} width
 * @param {AbortSignal} signal Drops a picture that is no longer wanted, if it has not begun.
 */
export async function picture(of, width, signal) {
  const [args, seen] = [{ of, width: Math.round(width) }, versionOf(of)];
  return fileOf(
    await pictures.run(() => transport.send({ command: "picture", args, seen }), signal),
  );
}

/** Text that changes whenever the core may draw the subject otherwise. @param {Subject} subject */
export function versionOf(subject) {
  const state = deck();
  const face = state?.faces.find(({ id }) => "face" in subject && id === subject.face);
  if (subject.kind === "card" || subject.kind === "background") return face?.version;
  if (subject.kind === "photo") return face?.picture;
  if (subject.kind === "page") return state?.revision;
  return state?.teams[subject.team ?? 0]?.version;
}
