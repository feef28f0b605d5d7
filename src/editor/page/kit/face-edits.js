// The edits to one face that both the grid and the single card offer.

import { attempt } from "./commands.js";
import { button } from "./controls.js";
import { deck, position } from "./deck.js";
import { el } from "./dom.js";
import { announce, post, withdraw } from "./notices.js";
import { say } from "./words.js";

/** @import { FaceChange } from "../bridge/protocol.js" */
/** @import { Binding } from "./fields.js" */

/** @param {string} id */
export function faceOf(id) {
  return deck()?.faces[position(id)];
}

/**
 * @param {string} id
 * @param {FaceChange} keys
 */
export async function change(id, keys) {
  return faceOf(id) && attempt("change", { face: position(id), keys });
}

/**
 * A name such as `IMG_1234` is shown as none.
 * @param {string} id
 * @returns {Binding<string>}
 */
export function nameOf(id) {
  return {
    key: "name",
    label: say("card.name"),
    isWords: true,
    read: () => (faceOf(id)?.named ? (faceOf(id)?.name ?? "") : ""),
    write: (name) => change(id, { name }),
  };
}

/**
 * @param {string} id
 * @param {number} to
 */
export async function move(id, to) {
  const count = deck()?.faces.length ?? 0;
  if (to < 0 || to >= count || to === position(id)) return;
  if (await attempt("move", { face: position(id), to })) {
    announce(say("card.place", { number: to + 1, count }));
  }
}

/** @param {string} id */
export async function remove(id) {
  const name = faceOf(id)?.name;
  const after = name !== undefined && (await attempt("remove", { face: position(id) }));
  if (!after) return;
  const putBack = () => {
    withdraw("removed");
    return deck()?.revision === after.revision && attempt("undo", {});
  };
  const undo = button(say("faces.put-back"), putBack, { icon: "undo", style: "slim" });
  post("removed", "passing", el("p", {}, say("faces.removed", { name })), undo);
}
