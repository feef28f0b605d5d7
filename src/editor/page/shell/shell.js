// The frame round every screen, and the change from one screen to the next.

import { boothScreen } from "../booth/screen.js";
import { actions, pending } from "../bridge/index.js";
import { cardScreen } from "../card/screen.js";
import { checkScreen } from "../check/screen.js";
import { decksScreen } from "../decks/screen.js";
import { galleryScreen } from "../faces/gallery.js";
import { pickScreen } from "../faces/pick.js";
import { facesScreen } from "../faces/screen.js";
import { heading, note } from "../kit/controls.js";
import { deck, follow, followActions, redraw } from "../kit/deck.js";
import { el, fill, measure, measureWindow } from "../kit/dom.js";
import { announcer, noticeBoard, withdraw } from "../kit/notices.js";
import { drawing } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { route } from "../kit/route.js";
import { say } from "../kit/words.js";
import { lookScreen } from "../look/screen.js";
import { printScreen } from "../print/screen.js";
import { footer } from "./footer.js";
import { header, markTab } from "./header.js";
import { warningBoard } from "./warnings.js";

/** @import { State } from "../bridge/protocol.js" */
/** @import { Route } from "../kit/route.js" */

/** Each is given a signal for when it is left. */
const SCREENS = {
  faces: facesScreen,
  card: cardScreen,
  gallery: galleryScreen,
  pick: pickScreen,
  booth: boothScreen,
  look: lookScreen,
  check: checkScreen,
  print: printScreen,
  decks: decksScreen,
};

const main = el("main");
let visit = new AbortController();
/** @type {Route | undefined} */
let shown;

addEventListener("popstate", () => {
  const cameFrom = shown?.face;
  ["refusal", "printing"].forEach(withdraw);
  drawScreen();
  scrollTo(0, 0);
  const { reveal } = route();
  const wanted = reveal ? control(reveal) : cameFrom && control(`face:${cameFrom}`);
  (wanted || main.querySelector("h1"))?.focus();
});

/** Draws everything: at the start, and in each new language. */
export function drawShell() {
  const focused = document.activeElement?.closest("[data-key]")?.getAttribute("data-key");
  const top = follow(header(), measureCards);
  fill(document.body, top, main, footer(), noticeBoard, announcer);
  drawScreen();
  if (focused) control(focused)?.focus();
}

function drawScreen() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const here = (shown = route());
  const draw = () => SCREENS[here.screen](here, signal);
  // Pictures can be chosen on the first screen while the core is still loading.
  const early = here.screen === "faces" && !deck() ? draw() : undefined;
  const screen = redraw(
    el("div", { class: `screen ${here.screen}-screen` }, early ?? loading()),
    (state) => state.readable || here.screen === "decks",
    (isReadable) => [isReadable ? (early?.isConnected ? early : draw()) : unreadable()],
  );
  // Until another deck has opened, the cards on show are those of the one that is being left.
  followActions(screen, () => {
    screen.inert = here.screen !== "decks" && pending().some(actions.opensADeck);
  });
  fill(main, warningBoard, screen);
  markTab(here);
}

/** @param {State} state */
function measureCards({ layout: { large, small, window }, teams, settings }) {
  measureWindow(document.documentElement, window);
  document.title = settings.title || "Grimaces";
  measure(document.documentElement, {
    card: large[0] / large[1],
    "small-card": small[0] / small[1],
    "small-share": small[0] / large[0],
    team: teams[0]?.ink ?? "var(--red)",
  });
}

/**
 * The control for a key, or for the nearest key, with any fold round it opened.
 * @param {string} key
 */
function control(key) {
  const keyed = [...main.querySelectorAll("[data-key]")];
  const [section] = key.split(".");
  const found =
    keyed.find((element) => element.getAttribute("data-key") === key) ??
    keyed.find((element) => element.getAttribute("data-key")?.startsWith(`${section}.`));
  for (const fold of main.querySelectorAll("details")) fold.open ||= fold.contains(found ?? null);
  const inner = found?.querySelector("input:checked") ?? found?.querySelector("input") ?? found;
  return inner instanceof HTMLElement ? inner : undefined;
}

function loading() {
  return el("div", { class: "message" }, drawing("emblem"), heading(say("shell.loading")));
}

function unreadable() {
  return el(
    "div",
    { class: "message" },
    drawing("player-think"),
    heading(say("shell.unreadable")),
    note(say("shell.unreadable-note")),
    problemList((state) => state.problems),
  );
}
