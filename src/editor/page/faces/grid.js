// The deck as a grid of its real cards, to name, open, reorder and remove.

import { pending } from "../bridge/index.js";
import { button } from "../kit/controls.js";
import { faceOf, follow, followActions, placeOf } from "../kit/deck.js";
import { arrange, el, freshId } from "../kit/dom.js";
import { move, nameOf, remove } from "../kit/face-edits.js";
import { textInput } from "../kit/fields.js";
import { cardPicture } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

const DRAGGED_FACE = "application/x-grimaces-face";
/** As many blanks as the built-in deck has faces, until the core has loaded. */
const BLANKS = 18;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function grid() {
  const help = el("p", { id: freshId(), hidden: true }, say("faces.move-help"));
  const blanks = Array.from({ length: BLANKS }, () => el("li", {}, el("div", { class: "card" })));
  /** @type {Map<string, HTMLElement>} */
  let tiles = new Map();
  const list = follow(el("ul", { class: "grid" }, blanks), ({ faces }, list) => {
    tiles = new Map(faces.map(({ id }) => [id, tiles.get(id) ?? faceTile(id, help.id)]));
    arrange(list, [...tiles.values()]);
  });
  return el("div", {}, help, list);
}

/**
 * @param {string} id
 * @param {string} helpId
 */
function faceTile(id, helpId) {
  // The button lies over the card, whose own element stays free to be dragged.
  const open = el("button", {
    type: "button",
    class: "cover",
    "data-key": `face:${id}`,
    "aria-describedby": helpId,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.shiftKey && event.key in STEPS)
        void move({ kind: "shift", face: id, by: STEPS[event.key] });
    },
  });
  const onclick = () => go({ screen: "card", face: id });
  const card = el(
    "div",
    { class: "card-button", draggable: "true", onclick },
    cardPicture(id),
    open,
  );
  const name = textInput(nameOf(id));
  name.placeholder = say("faces.name-it");
  name.onkeydown = (event) => void (event.key === "Enter" && focusNextName(tile));
  const discard = button("", () => removeTile(tile, id), { icon: "close", style: "round slim" });
  const problems = problemList(
    (state) => state.problems.filter(({ faces }) => `${faces}` === id),
    id,
  );
  const tile = el("li", { class: "face" }, card, name, discard, problems);
  letDrag(card, tile, id);

  followActions(tile, () => {
    const isLeaving = pending().some(({ edit }) => edit?.kind === "remove" && edit.face === id);
    tile.classList.toggle("leaving", isLeaving);
  });
  return follow(tile, () => {
    const face = faceOf(id);
    if (!face) return;
    tile.dataset.kind = face.kind;
    open.setAttribute("aria-label", say("faces.open", { name: face.name }));
    name.setAttribute("aria-label", say("faces.name", { number: placeOf(id) + 1 }));
    discard.title = say("faces.remove", { name: face.name });
    discard.setAttribute("aria-label", discard.title);
  });
}

/**
 * Enter goes on to the next name, so that a whole deck is named without the mouse.
 * @param {HTMLElement} tile
 */
function focusNextName(tile) {
  const next = tile.nextElementSibling?.querySelector("input");
  next?.focus();
  next?.select();
}

/**
 * @param {HTMLElement} tile
 * @param {string} id
 */
async function removeTile(tile, id) {
  const [list, place] = [tile.parentElement, placeOf(id)];
  // The user may have gone on to type elsewhere while the removal waited.
  if (!(await remove(id)) || document.activeElement !== document.body) return;
  const successor = list?.children[place] ?? list?.lastElementChild;
  successor?.querySelector("button")?.focus();
}

/**
 * @param {HTMLElement} card
 * @param {HTMLElement} tile
 * @param {string} id
 */
function letDrag(card, tile, id) {
  card.addEventListener("dragstart", (event) => event.dataTransfer?.setData(DRAGGED_FACE, id));
  tile.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes(DRAGGED_FACE)) return;
    event.preventDefault();
    tile.classList.add("drop-target");
  });
  tile.addEventListener("dragleave", () => tile.classList.remove("drop-target"));
  tile.addEventListener("drop", (event) => {
    const dragged = event.dataTransfer?.getData(DRAGGED_FACE);
    tile.classList.remove("drop-target");
    if (!dragged) return;
    event.preventDefault();
    void move({ kind: "move", face: dragged, onto: id });
  });
}
