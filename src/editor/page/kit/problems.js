// A problem, with a button for its way out.

import { edit, problemText, set } from "./commands.js";
import { button, row } from "./controls.js";
import { deck, faceOf, redraw } from "./deck.js";
import { el } from "./dom.js";
import { remove } from "./face-edits.js";
import { PICTURES, add, pick, pickFont } from "./files.js";
import { cardPicture } from "./picture.js";
import { go, route } from "./route.js";
import { say } from "./words.js";

/** @import { FaceId, Problem, State } from "../bridge/protocol.js" */
/** @typedef {[label: string, action: () => unknown]} WayOut */

/** The setting to look at, for problems that name none. @type {Record<string, string>} */
const USUAL_KEYS = {
  "does-not-fit": "print.paper",
  "dead-margin": "calibration",
  "text-over-cut": "title",
  "similar-colours": "colour.0.ink",
  "duplicate-name": "colour.0.name",
  "small-text": "title",
  unplayable: "rules.draw",
};
/** Keys whose control is another's. @type {Record<string, string>} */
const CONTROLS = {
  back: "colour",
  "print.back_offset": "calibration",
  "print.back_angle": "calibration",
  "print.scale": "calibration",
};

/**
 * @param {(state: State) => Problem[]} problemsOf
 * @param {FaceId} [shownOn] The face that they are shown on, and that needs no picture.
 */
export function problemList(problemsOf, shownOn) {
  return redraw(el("div", { class: "problems" }), problemsOf, (problems) =>
    problems.map((problem) => problemBox(problem, shownOn)),
  );
}

/**
 * @param {Problem} problem
 * @param {FaceId} [shownOn]
 */
export function problemBox(problem, shownOn) {
  const { isError, code, line, faces, culprit } = problem;
  const isReadable = deck()?.readable;
  const ways = isReadable ? waysOut(problem, shownOn) : [];
  const pictured = faces.length === 2 && culprit ? faces : faces.filter(() => !shownOn);
  const marked = faces.length > 1 ? culprit : null;
  return el(
    "div",
    { class: `problem ${isError ? "error" : "warning"}`, "data-code": code },
    pictured.length > 0 &&
      el(
        "div",
        { class: "about" },
        pictured.map((face) => faceButton(face, face === marked)),
      ),
    problemText(problem),
    line && el("code", {}, !isReadable && `${line.number}: `, line.excerpt),
    row(ways.map(([label, action]) => button(label, action, { style: "slim" }))),
  );
}

/**
 * A card in small, which opens it.
 * @param {FaceId} face
 * @param {boolean} isMarked Whether it is the one that the buttons beside it change.
 */
export function faceButton(face, isMarked = false) {
  const name = faceOf(face)?.name ?? "";
  const element = button(name, () => go({ screen: "card", face }), {
    style: isMarked ? "offer marked" : "offer",
    name: say("problem.open", { name }),
  });
  element.prepend(cardPicture(face));
  return element;
}

/**
 * @param {Problem} problem
 * @param {FaceId} [shownOn]
 * @returns {WayOut[]}
 */
function waysOut(problem, shownOn) {
  const { code, key, faces, culprit } = problem;
  if (["missing-glyph", "missing-font"].includes(code)) return [[say("problem.font"), pickFont]];
  if (code === "face-count") return waysToCount();
  if (["look-alike", "no-grimace"].includes(code)) return waysToDiffer(problem, shownOn);
  const face = culprit ?? shownOn;
  if (face) return waysOutFor(face, problem);
  const reveal = key ? (CONTROLS[key] ?? key) : USUAL_KEYS[code];
  if (faces.length > 0 || !reveal) return [];
  const screen = reveal.startsWith("print.") || reveal === "calibration" ? "print" : "look";
  return [[say("problem.setting"), () => go({ screen, reveal })]];
}

/** @type {(face: FaceId, problem: Problem) => WayOut[]} */
function waysOutFor(face, { code, key, faces, culprit }) {
  const name = faceOf(face)?.name ?? "";
  const label = (/** @type {string} */ words) =>
    say(`problem.${words}${culprit && faces.length > 1 ? "-named" : ""}`, { name });
  /** @type {(words: string, reveal: string) => WayOut} */
  const open = (words, reveal) => [
    say(`problem.${words}`),
    () => go({ screen: "card", face, reveal }),
  ];
  /** @type {WayOut} */
  const replace = [label("replace"), () => pickReplacement(face)];
  if (code === "duplicate-name" || key === "name") return [open("rename", "name")];
  if (code === "check-crop" || key === "crop") return [open("crop", "crop")];
  if (key === "pose") return [open("pose", "pose"), replace];
  return [replace, [label("remove"), () => remove(face)]];
}

/** @type {(problem: Problem, shownOn?: FaceId) => WayOut[]} */
function waysToDiffer(problem, shownOn) {
  const { faces, culprit, suggestion } = problem;
  const face = culprit ?? shownOn ?? faces[faces.length - 1];
  const retake = () => go({ screen: "booth", face, pose: suggestion ?? undefined, from: route() });
  return [
    [say("problem.retake", { name: faceOf(face)?.name ?? "" }), retake],
    ...waysOutFor(face, { ...problem, culprit: face }),
    [say("problem.different"), () => edit({ kind: "tell-apart", faces })],
  ];
}

/** @param {FaceId} face */
export function pickReplacement(face) {
  pick({ accept: PICTURES }, (files) => add({ files, replace: face }));
}

/** @returns {WayOut[]} */
function waysToCount() {
  const [count, wanted] = [deck()?.faces.length ?? 0, deck()?.settings["rules.faces"] ?? 0];
  /** @type {WayOut[]} */
  const ways = [[say("problem.count"), () => set({ "rules.faces": count })]];
  const canFill = count < wanted && !deck()?.settings.fill;
  return canFill ? [[say("problem.fill"), () => set({ fill: true })], ...ways] : ways;
}
