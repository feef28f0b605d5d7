// Whether the printer does both sides, and how to manage if it does not.

import { button, note, row } from "../kit/controls.js";
import { shownIf } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { choice, options } from "../kit/fields.js";
import { download } from "../kit/files.js";
import { say } from "../kit/words.js";
import { diagram } from "./diagrams.js";

/** The edge that the deck last flipped on, so that No and then Yes keeps a calibrated one. */
let duplex = "duplex-long";

/** The rarer ways are among the other paper settings, and leave both answers unticked. */
export function sidesQuestion() {
  const answers = options("sides", ["duplex-long", "by-hand"], diagram);
  return choice(
    {
      key: "sides",
      label: say("sides.label"),
      read: ({ settings: { "print.backs": backs } }) => {
        if (backs.startsWith("duplex")) duplex = backs;
        return backs.replace("duplex-short", "duplex-long");
      },
      edit: (backs) => ({
        kind: "set",
        keys: { "print.backs": backs.replace("duplex-long", duplex) },
      }),
    },
    answers,
  );
}

export function byHand() {
  const get = (/** @type {string} */ document) =>
    button(say(`by-hand.get-${document}`), () => download({ kind: "pdf", document }), {
      icon: "download",
      style: "slim",
    });
  /** @type {(words: string, ...more: Element[]) => HTMLElement} */
  const step = (words, ...more) =>
    el("li", {}, el("div", { class: "stack" }, el("p", {}, say(`by-hand.${words}`)), more));
  const feeds = ["rear-feed", "front-tray"].map((feed) =>
    el("figure", {}, diagram(feed), el("figcaption", {}, note(say(`by-hand.${feed}`)))),
  );
  const steps = el(
    "ol",
    { class: "steps by-hand" },
    step("fronts", row(get("cards"))),
    step("put-back", el("div", { class: "feeds" }, feeds)),
    step("backs", row(get("backs"))),
    step("rest"),
  );
  return shownIf(steps, ({ settings }) => settings["print.backs"] === "by-hand");
}
