// The deck's own row, and under it what is always in view: the tabs, undo, and the download.

import { shelf } from "../bridge/index.js";
import { saveButton } from "../decks/buttons.js";
import { button } from "../kit/controls.js";
import { deck, redraw } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { download } from "../kit/files.js";
import { historyButton } from "../kit/history.js";
import { withdraw } from "../kit/notices.js";
import { drawing } from "../kit/picture.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { Route } from "../kit/route.js" */

/** @type {[Route["screen"], drawing: string][]} */
const TABS = [
  ["faces", "emblem"],
  ["booth", "camera"],
  ["look", "pencil"],
  ["check", "trophy"],
  ["print", "printer"],
];

/** Shown while the deck has changes that only the browser has. */
export const unfiled = el("p", { class: "unfiled", hidden: true });

export function header() {
  const tabs = TABS.map(([screen, emblem]) =>
    el(
      "button",
      { type: "button", class: "tab", "data-screen": screen, onclick: () => go({ screen }) },
      drawing(emblem),
      el("span", {}, say(`tab.${screen}`)),
    ),
  );
  const toDecks = () => go({ screen: "decks" });
  const name = redraw(
    el("div", {}, drawing("wordmark", "Grimaces")),
    ({ settings }) => settings.title,
    (title) => [
      title && title !== "Grimaces"
        ? el("p", { dir: "auto" }, title)
        : drawing("wordmark", "Grimaces"),
    ],
  );
  unfiled.textContent = say("keep.unfiled");
  return el(
    "header",
    {},
    el(
      "div",
      { class: "keeping" },
      el("div", { class: "deck-name" }, name, unfiled),
      saveButton(),
      shelf && button(say("decks.title"), toDecks, { icon: "decks", style: "slim to-decks" }),
    ),
    el("nav", { "aria-label": say("shell.steps") }, tabs),
    el(
      "div",
      { class: "actions" },
      historyButton("undo"),
      historyButton("redo"),
      button(say("shell.download"), downloadCards, { icon: "download", style: "red" }),
    ),
  );
}

/** @param {Route} route */
export function markTab({ screen }) {
  const current = ["card", "gallery"].includes(screen) ? "faces" : screen;
  for (const tab of document.querySelectorAll(".tab")) {
    tab.setAttribute(
      "aria-current",
      tab.getAttribute("data-screen") === current ? "page" : "false",
    );
  }
}

function downloadCards() {
  withdraw("printing");
  return download({ kind: "pdf", document: "cards" }, restOfTheGame);
}

/** How to print the cards, and what else the game needs. */
function restOfTheGame() {
  const settings = deck()?.settings;
  const others = ["rulebook", "scorepad", ...(settings?.["print.box"] ? ["box", "leaflet"] : [])];
  const buttons = others.map((document) =>
    button(say(`document.${document}`), () => download({ kind: "pdf", document }, stay), {
      icon: "download",
      style: "slim",
    }),
  );
  /** The others stay on offer, though each download may bring a notice of its own. */
  const stay = () => ({ advice: [], buttons });
  return { advice: [say(`how-to-print.${settings?.["print.backs"]}`)], buttons };
}
