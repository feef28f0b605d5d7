// Edits that were on their way as the page went. The core goes with the page, so they wait in
// `localStorage`, the one place that can still be written, and are made at the next start.

/** @import { Edit, Face, State } from "../protocol.js" */
/** The next core has new ids, so a face is known by what it shows. */
/** @typedef {{ edit: Edit, shown?: Pick<Face, "picture" | "crop"> }} Unsent */

/** With the id of a deck after it. */
const KEY = "grimaces-unsent ";

/** @type {(deck: string, edits: Edit[], state: State) => void} */
export function keep(deck, edits, { faces }) {
  const unsent = edits.map((edit) => {
    const face = faces.find(({ id }) => "face" in edit && id === edit.face);
    return { edit, shown: face && { picture: face.picture, crop: face.crop } };
  });
  try {
    localStorage.setItem(KEY + deck, JSON.stringify(unsent));
  } catch {
    // The page has already said that this browser keeps nothing.
  }
}

/** The edits that were kept, with the ids that their faces have now. @type {(deck: string, state: State) => Edit[]} */
export function take(deck, { faces }) {
  const unsent = recall(deck);
  forget(deck);
  return unsent.flatMap(
    /** @returns {Edit[]} */ ({ edit, shown }) => {
      if (!("face" in edit)) return [edit];
      const sharing = faces.filter(({ picture }) => picture === shown?.picture);
      const face = sharing.find(
        ({ crop }) => sharing.length === 1 || `${crop}` === `${shown?.crop}`,
      );
      return face ? [{ ...edit, face: face.id }] : [];
    },
  );
}

/** @param {string} [deck] Without one, those of every deck. */
export function forget(deck) {
  try {
    const keys = deck ? [KEY + deck] : Object.keys(localStorage).filter((it) => it.startsWith(KEY));
    keys.forEach((key) => localStorage.removeItem(key));
  } catch {
    // Then nothing was kept.
  }
}

/** @param {string} deck @returns {Unsent[]} */
function recall(deck) {
  try {
    return JSON.parse(localStorage.getItem(KEY + deck) ?? "[]");
  } catch {
    return [];
  }
}
