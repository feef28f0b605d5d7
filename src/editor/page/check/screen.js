// Whether the deck plays well, in plain words, with look-alikes side by side.

import { attempt } from "../kit/commands.js";
import { button, heading, note, panel } from "../kit/controls.js";
import { redraw } from "../kit/deck.js";
import { el, fill } from "../kit/dom.js";
import { cardPicture, drawing } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { Face, State, Verdict } from "../bridge/protocol.js" */

const EMBLEMS = { good: "player-cheer", doubtful: "player-think", bad: "player-stop" };

export function checkScreen() {
  const result = redraw(
    el("div", { "aria-live": "polite" }),
    (state) => state.revision,
    (_, state) => {
      const label = say("check.playing");
      const waiting = banner(
        "waiting",
        "player-watch",
        label,
        el("progress", { "aria-label": label }),
      );
      const element = el("div", { class: "stack" }, waiting);
      void attempt("check", {}).then((verdict) => fill(element, verdict && told(verdict, state)));
      return [element];
    },
  );
  return el("div", { class: "stack" }, heading(say("check.title")), result);
}

/**
 * Each problem once, but for the look-alikes that the verdict shows.
 * @param {State} state
 * @param {Verdict["pairs"]} pairs
 */
function others({ problems, faces }, pairs) {
  const isShown = (/** @type {number[]} */ pair) =>
    pairs.some(({ faces }) => faces.every((face) => pair.includes(face)));
  const all = [...problems, ...faces.flatMap((face) => face.problems)];
  const distinct = new Map(all.map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].filter(
    ({ code, faces }) => code !== "look-alike" || !isShown(faces),
  );
}

/**
 * @param {Verdict} verdict
 * @param {State} state
 */
function told({ level, headline, lines, pairs }, { faces }) {
  const findings = el("ul", {}, ...lines.map((line) => el("li", {}, line)));
  const twins = pairs.map(({ faces: pair, why }) =>
    el("li", {}, ...pair.map((face) => faces[face] && twin(faces[face])), el("p", {}, why)),
  );
  return [
    banner(level, EMBLEMS[level], headline, findings),
    pairs.length > 0 &&
      panel(say("check.pairs"), note(say("check.pairs-note")), el("ul", { class: "twins" }, twins)),
    problemList((state) => others(state, pairs)),
  ];
}

/** @type {(level: string, emblem: string, headline: string, body: Element) => HTMLElement} */
function banner(level, emblem, headline, body) {
  const words = el("div", { class: "stack" }, el("h2", {}, headline), body);
  return el("div", { class: `verdict rays ${level}` }, drawing(emblem), words);
}

/** @param {Face} face */
function twin({ id, name }) {
  const element = button(name, () => go({ screen: "card", face: id }), {
    style: "offer",
    name: say("faces.open", { name }),
  });
  element.prepend(cardPicture(id));
  return element;
}
