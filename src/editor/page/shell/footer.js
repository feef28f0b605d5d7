// Where the deck is kept. In a browser, also opening another, and wiping them all.

import { shelf } from "../bridge/index.js";
import { openButton, wipeButton } from "../decks/buttons.js";
import { note, row } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { say } from "../kit/words.js";

export function footer() {
  if (shelf) return el("footer", {}, note(say("keep.in-browser")), row(openButton(), wipeButton()));
  const where = follow(note(""), ({ folder }, element) => {
    element.textContent = say("keep.in-folder", { folder: folder ?? "" });
  });
  return el("footer", {}, where);
}
