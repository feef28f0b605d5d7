// Whether the deck plays well, in plain words, with look-alikes side by side.

import { actions } from "../bridge/index.js";
import { told } from "../kit/commands.js";
import { heading, note, panel } from "../kit/controls.js";
import { redraw } from "../kit/deck.js";
import { el, fill } from "../kit/dom.js";
import { drawing } from "../kit/picture.js";
import { faceButton, problemBox } from "../kit/problems.js";
import { say } from "../kit/words.js";

/** @import { Verdict } from "../bridge/protocol.js" */
/** @import { Route } from "../kit/route.js" */

const EMBLEMS = { good: "player-cheer", doubtful: "player-think", bad: "player-stop" };

/** @type {(route: Route, left: AbortSignal) => HTMLElement} */
export function checkScreen(_, left) {
  let asking = new AbortController();
  left.addEventListener("abort", () => asking.abort());
  const result = redraw(
    el("div", { "aria-live": "polite" }),
    (state) => state.revision,
    () => {
      const label = say("check.playing");
      const bar = el("progress", { "aria-label": label });
      const element = el("div", { class: "stack" }, banner("waiting", "player-watch", label, bar));
      asking.abort();
      asking = new AbortController();
      void told(actions.check(asking.signal)).then((it) => fill(element, it && findings(it)));
      return [element];
    },
  );
  return el("div", { class: "stack" }, heading(say("check.title")), result);
}

/** @param {Verdict} verdict */
function findings({ level, headline, lines, pairs, problems }) {
  const twins = pairs.map(({ faces, why }) =>
    el("li", {}, ...faces.map((face) => faceButton(face)), el("p", {}, why)),
  );
  const summary = el("ul", {}, ...lines.map((line) => el("li", {}, line)));
  return [
    banner(level, EMBLEMS[level], headline, summary),
    el("div", { class: "problems" }, ...problems.map((problem) => problemBox(problem))),
    pairs.length > 0 &&
      panel(say("check.pairs"), note(say("check.pairs-note")), el("ul", { class: "twins" }, twins)),
  ];
}

/** @type {(level: string, emblem: string, headline: string, body: Element) => HTMLElement} */
function banner(level, emblem, headline, body) {
  const words = el("div", { class: "stack" }, el("h2", {}, headline), body);
  return el("div", { class: `verdict rays ${level}` }, drawing(emblem), words);
}
