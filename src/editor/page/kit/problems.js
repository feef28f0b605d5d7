// A problem, with a button for its way out.

import { attempt, problemText, set } from "./commands.js";
import { button, row } from "./controls.js";
import { deck, position, redraw } from "./deck.js";
import { el } from "./dom.js";
import { PICTURES, add, pick, pickFont } from "./files.js";
import { cardPicture } from "./picture.js";
import { go } from "./route.js";
import { say } from "./words.js";

/** @import { Face, Problem, State } from "../bridge/protocol.js" */
/** @typedef {[words: string, action: () => unknown]} WayOut */

const MOST_SHOWN = 3;

/** The setting to look at, for problems that name none. @type {Record<string, string>} */
const USUAL_KEYS = {
  "does-not-fit": "print.paper",
  "dead-margin": "print.backs",
  "similar-colours": "colour.0.ink",
  "small-text": "title",
  unplayable: "rules.draw",
};

/**
 * @param {(state: State) => Problem[]} problemsOf
 * @param {string} [face] The id of the face that they are shown on. Otherwise each shows its faces.
 */
export function problemList(problemsOf, face) {
  return redraw(el("div", { class: "problems" }), problemsOf, (problems, state) =>
    problems.map((problem) => {
      const about = face ? [] : problem.faces.flatMap((place) => state.faces[place] ?? []);
      const box = problemBox(problem, face ?? about[0]?.id);
      box.prepend(...about.slice(0, MOST_SHOWN).map(thumbnail));
      return box;
    }),
  );
}

/** @param {Face} face */
function thumbnail({ id, name }) {
  return el("div", { class: "about" }, cardPicture(id), name);
}

/**
 * @param {Problem} problem
 * @param {string} [face]
 */
function problemBox(problem, face) {
  const isReadable = deck()?.readable;
  const ways = isReadable ? waysOut(problem, face) : [];
  return el(
    "div",
    { class: `problem ${problem.severity}`, "data-code": problem.code },
    problemText(problem),
    !isReadable && problem.line && el("code", {}, problem.line.excerpt),
    row(ways.map(([words, action]) => button(say(`problem.${words}`), action, { style: "slim" }))),
  );
}

/**
 * @param {Problem} problem
 * @param {string} [face]
 * @returns {WayOut[]}
 */
function waysOut({ code, key }, face) {
  if (["missing-glyph", "missing-font"].includes(code)) return [["font", pickFont]];
  if (code === "face-count") return waysToCount();
  if (face) return waysOutFor(face, code, key);
  const reveal = key === "back" ? "colour" : (key ?? USUAL_KEYS[code]);
  if (!reveal) return [];
  const screen = reveal.startsWith("print.") ? "print" : "look";
  return [["setting", () => go({ screen, reveal })]];
}

/**
 * @param {string} face
 * @param {string} code
 * @param {string | null} key
 * @returns {WayOut[]}
 */
function waysOutFor(face, code, key) {
  /** @type {(words: string, reveal: string) => WayOut} */
  const open = (words, reveal) => [words, () => go({ screen: "card", face, reveal })];
  /** @type {WayOut} */
  const replace = ["replace", () => pickReplacement(face)];
  if (code === "duplicate-name" || key === "name") return [open("rename", "name")];
  if (code === "check-crop" || key === "crop") return [open("crop", "crop")];
  if (key === "pose") return [open("pose", "pose"), replace];
  return [replace, ["remove", () => attempt("remove", { face: position(face) })]];
}

/** @param {string} face */
export function pickReplacement(face) {
  pick({ accept: PICTURES }, (files) => add({ files, replace: position(face) }));
}

/** @returns {WayOut[]} */
function waysToCount() {
  const [count, wanted] = [deck()?.faces.length ?? 0, deck()?.settings["rules.faces"] ?? 0];
  /** @type {WayOut[]} */
  const ways = [["count", () => set({ "rules.faces": count })]];
  if (count < wanted && !deck()?.file.fill) ways.unshift(["fill", () => set({ fill: true })]);
  return ways;
}
