// The page's one way to the core.

/** @import { Commands, Subject } from './protocol.js' */

import { add } from "./add.js";
import { Lane } from "./lane.js";
import { current, follow, inTurn, look, publish } from "./link.js";
import { announce } from "./notices.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";

export { listen } from "./notices.js";
export { Refusal };

/** Where the deck is kept. */
export const home = transport.home;

/** The address of one of the game's own drawings, such as `faces/fish` or `drawings/camera`. */
export const artUrl = transport.artUrl;

const pictures = new Lane(transport.picturesAtOnce);

for (const [name, weight] of Object.entries({ regular: "400", bold: "700" })) {
  const source = `url("${transport.fontUrl(name)}")`;
  // All but the backtick, which this font draws as an accent on the next letter.
  const unicodeRange = "U+0-5F, U+61-10FFFF";
  document.fonts.add(new FontFace("Noto Sans", source, { weight, unicodeRange, display: "swap" }));
}
follow();

/**
 * Sends a command, and rejects with a `Refusal` if it is not carried out.
 *
 * @template {keyof Commands} Name
 * @param {Name} command
 * @param {Commands[Name][0]} args
 * @param {AbortSignal} [signal] Drops a picture that is no longer wanted, if it has not begun.
 * @returns {Promise<Commands[Name][1]>}
 */
export function ask(command, args, signal) {
  return dispatch(command, args, signal);
}

/**
 * @param {keyof Commands} command
 * @param {any} args
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function dispatch(command, args, signal) {
  /** @param {number} done @param {number} total */
  const report = (done, total) => announce({ kind: "progress", command, done, total });
  switch (command) {
    case "words":
      return transport.send({ command, args: { language: current()?.language, ...args } });
    case "state":
      return inTurn(look);
    case "add":
      return add(command, args);
    case "open": {
      const { state, refused } = await add(command, { files: [args.file] });
      if (refused.length > 0) throw new Refusal("problems", refused);
      return state;
    }
    case "picture": {
      const request = { command, args: { ...args, width: Math.round(args.width) } };
      const seen = versionOf(args.of);
      return pictures.run(() => transport.send({ ...request, seen }), signal);
    }
    case "photo":
    case "documents":
      return inTurn((seen) => transport.send({ command, args, seen }));
    case "check":
    case "download":
      return inTurn((seen) => transport.send({ command, args, seen }, [], report));
    default:
      return inTurn(async (seen) => publish(await transport.send({ command, args, seen })));
  }
}

/** So that the picture is of what the page meant, or is refused. @param {Subject} subject */
function versionOf(subject) {
  const state = current();
  if (subject.kind === "card") return state?.faces[subject.face]?.version;
  if (subject.kind === "back") return state?.teams[subject.team]?.version;
  return state?.revision;
}
