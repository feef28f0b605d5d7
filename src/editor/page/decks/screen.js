// The decks that this browser keeps, by their covers.

import { actions, shelf } from "../bridge/index.js";
import { told } from "../kit/commands.js";
import { button, heading, note, panel, row } from "../kit/controls.js";
import { deck, redraw } from "../kit/deck.js";
import { el, fill } from "../kit/dom.js";
import { drawing, picture } from "../kit/picture.js";
import { go, route } from "../kit/route.js";
import { language, say } from "../kit/words.js";
import { confirmRemoval, openButton, openFolderButton, wipeButton } from "./buttons.js";

/** @import { KeptDeck } from "../bridge/types.js" */
/** @import { Route } from "../kit/route.js" */

/** @type {(route: Route, left: AbortSignal) => HTMLElement} */
export function decksScreen(_, left) {
  const list = el("ul", { class: "grid decks", "aria-busy": "true" });
  async function refresh() {
    const decks = (await shelf?.list()) ?? [];
    fill(
      list,
      decks.map((kept) => tile(kept, left, refresh)),
    );
    list.removeAttribute("aria-busy");
  }
  const follower = redraw(
    el("div"),
    ({ revision }) => [revision, shelf?.current()],
    () => {
      void refresh();
      return [list];
    },
  );
  const reader = location.protocol === "file:" ? "decks.readers-file" : "decks.readers-site";
  return el(
    "div",
    { class: "stack" },
    heading(say("decks.title")),
    row(
      button(say("decks.new"), () => turnTo(), { icon: "plus", style: "sun" }),
      openButton(),
      openFolderButton(),
    ),
    follower,
    panel(
      say("decks.safety"),
      el("p", {}, say("decks.fragile")),
      el("p", {}, say("keep.in-browser"), " ", say(reader, { host: location.host })),
      row(wipeButton()),
    ),
  );
}

/** @type {(kept: KeptDeck, left: AbortSignal, refresh: () => unknown) => HTMLElement} */
function tile({ id, title, cover, changed, isFiled }, left, refresh) {
  const isOpen = id === shelf?.current();
  const name = (isOpen ? deck()?.settings.title : title) || "Grimaces";
  const open = button(name, () => turnTo(id), { style: "offer" });
  open.setAttribute("aria-current", String(isOpen));
  open.prepend(isOpen && deck()?.printable ? liveCover() : storedCover(cover, left));
  const discard = () => confirmRemoval(id, name, refresh);
  return el(
    "li",
    {},
    open,
    note(new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" })),
    !isFiled && el("p", { class: "unfiled" }, say("keep.unfiled")),
    button(say("decks.remove", { name }), discard, { icon: "trash", style: "round" }),
  );
}

function liveCover() {
  return picture("page", () => ({ kind: "page", document: "rulebook", page: 0 }));
}

/** @type {(cover: Blob | undefined, left: AbortSignal) => HTMLElement} */
function storedCover(cover, left) {
  if (!cover) return el("span", { class: "page" }, drawing("emblem"));
  const src = URL.createObjectURL(cover);
  left.addEventListener("abort", () => URL.revokeObjectURL(src));
  return el("img", { class: "page", src, alt: "", draggable: "false" });
}

/** A deck in another language draws this screen anew, so the route tells if the user is still here. @param {string} [id] */
async function turnTo(id) {
  if ((await told(actions.turnTo(id))) && route().screen === "decks") go({ screen: "faces" });
}
