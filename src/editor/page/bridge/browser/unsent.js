// Edits that were on their way as the page went. The core goes with the page, so they wait in
// `localStorage`, the one place that can still be written, and are made at the next start.

/** @import { Edit, Face, State } from "../protocol.js" */
/** The next core has new ids, so a face is known by what it shows. */
/** @typedef {{ edit: Edit, shown?: Pick<Face, "picture" | "crop"> }} Unsent */

const KEY = "grimaces-unsent";

/** @type {(edits: Edit[], state: State) => void} */
export function keep(edits, { faces }) {
  const unsent = edits.map((edit) => {
    const face = faces.find(({ id }) => "face" in edit && id === edit.face);
    return { edit, shown: face && { picture: face.picture, crop: face.crop } };
  });
  try {
    localStorage.setItem(KEY, JSON.stringify(unsent));
  } catch {
    // The page has already said that this browser keeps nothing.
  }
}

/** The edits that were kept, with the ids that their faces have now. @param {State} state */
export function take({ faces }) {
  return forget().flatMap(({ edit, shown }) => {
    if (!("face" in edit)) return [edit];
    const sharing = faces.filter(({ picture }) => picture === shown?.picture);
    const face = sharing.find(({ crop }) => sharing.length === 1 || `${crop}` === `${shown?.crop}`);
    return face ? [{ ...edit, face: face.id }] : [];
  });
}

/** Gives what was kept. @returns {Unsent[]} */
export function forget() {
  try {
    const kept = localStorage.getItem(KEY);
    localStorage.removeItem(KEY);
    return JSON.parse(kept ?? "[]");
  } catch {
    return [];
  }
}
