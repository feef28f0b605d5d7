// Commands as the screens send them: a refusal is shown, and long work shows its progress.

import { Refusal, ask, listen } from "../bridge/index.js";
import { el } from "./dom.js";
import { post, withdraw } from "./notices.js";
import { say } from "./words.js";

/** @import { Commands, Keys, Problem } from "../bridge/protocol.js" */

/**
 * Gives nothing if the command is refused, after telling the user why.
 * @template {keyof Commands} Name
 * @param {Name} command
 * @param {Commands[Name][0]} args
 * @returns {Promise<Commands[Name][1] | undefined>}
 */
export async function attempt(command, args) {
  try {
    return await ask(command, args);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.reason === "problems") post("refusal", "bad", error.problems.map(problemText));
    else if (error.reason !== "cancelled") {
      post("refusal", "bad", el("p", {}, say(`refused.${error.reason}`)));
    }
    return undefined;
  }
}

/** @param {Keys} keys */
export function set(keys) {
  withdraw("refusal");
  return attempt("set", { keys });
}

/** The bar of each command that is under way. @type {Map<string, HTMLProgressElement>} */
const bars = new Map();

listen((notice) => {
  if (notice.kind !== "progress") return;
  const bar = bars.get(notice.command);
  if (bar && notice.done > 0) Object.assign(bar, { max: notice.total, value: notice.done });
});

/**
 * @template {"add" | "download" | "open" | "split"} Name
 * @param {Name} command
 * @param {Commands[Name][0]} args
 * @param {string} label
 */
export async function attemptAtLength(command, args, label) {
  const bar = el("progress", { "aria-label": label });
  bars.set(command, bar);
  withdraw("refusal");
  post(command, "busy", el("p", {}, label), bar);
  const answer = await attempt(command, args);
  if (bars.get(command) === bar) withdraw(command);
  return answer;
}

/**
 * What is wrong, where, and the way out.
 * @param {Problem} problem
 */
export function problemText({ file, line, message, hint, faces }) {
  const isUnsaid = file && faces.length === 0 && !message.includes(file);
  const place = file && line ? say("problem.line", { file, line: line.number }) : file;
  return el(
    "p",
    { class: "problem-text" },
    isUnsaid && el("span", { class: "place" }, place),
    el("strong", {}, message),
    " ",
    el("span", { class: "hint" }, hint),
  );
}
