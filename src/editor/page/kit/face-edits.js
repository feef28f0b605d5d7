// The edits to one face that several screens offer.

import { edit } from "./commands.js";
import { button } from "./controls.js";
import { faceOf, placeOf } from "./deck.js";
import { el } from "./dom.js";
import { announce, post, withdraw } from "./notices.js";
import { say } from "./words.js";

/** @import { Edit, FaceId } from "../bridge/protocol.js" */
/** @import { Binding } from "./fields.js" */

const MOST_NAMED = 6;

/** Says how many faces came, and which gave way. @type {(count: number, replaced: string[]) => string} */
export function additionText(count, replaced) {
  const isLong = replaced.length > MOST_NAMED;
  const gone = isLong ? say("files.several", { count: replaced.length }) : replaced.join(", ");
  return [say("files.added", { count }), gone && say("files.replaced", { gone })].join(" ");
}

/**
 * @param {FaceId} face
 * @returns {Binding<string>}
 */
export function nameOf(face) {
  return {
    key: "name",
    label: say("card.name"),
    isWords: true,
    read: () => (faceOf(face)?.named ? (faceOf(face)?.name ?? "") : ""),
    edit: (name) => ({ kind: "change", face, keys: { name } }),
  };
}

/** @param {Extract<Edit, { kind: "shift" | "move" }>} move */
export async function move(move) {
  const count = (await edit(move))?.state.faces.length;
  if (count) announce(say("card.place", { number: placeOf(move.face) + 1, count }));
}

/** @param {FaceId} face */
export async function remove(face) {
  const outcome = await edit({ kind: "remove", face });
  if (!outcome) return false;
  const putBack = async () => (await edit({ kind: "restore", face })) && withdraw("removed");
  const undo = button(say("faces.put-back"), putBack, { icon: "undo", style: "slim" });
  const text = el("p", {}, say("faces.removed", { name: outcome.removed[0] }));
  post("removed", "passing", text, undo);
  return true;
}
