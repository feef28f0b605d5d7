// Where the deck is kept. In a browser, also opening another, and the licences.

import { shelf } from "../bridge/index.js";
import { openButton } from "../decks/buttons.js";
import { button, note, row } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { save } from "../kit/files.js";
import { say } from "../kit/words.js";

export function footer() {
  if (shelf) {
    const text = () => document.querySelector("template")?.content.textContent ?? "";
    const show = () => save(new File([text()], "NOTICES.txt", { type: "text/plain" }));
    const licences = button(say("keep.licences"), show, { style: "slim quiet" });
    const isSite = document.querySelector("link[rel=manifest]");
    const ready =
      isSite && el("a", { href: "print.html", class: "button slim" }, say("keep.ready-made"));
    return el("footer", {}, note(say("keep.in-browser")), row(openButton(), ready, licences));
  }
  const where = follow(note(""), ({ folder }, element) => {
    element.textContent = say("keep.in-folder", { folder: folder ?? "" });
  });
  return el("footer", {}, where);
}
