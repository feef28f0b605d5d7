// Commands as the screens send them: if one is refused, the user is told why.

import { Refusal, actions } from "../bridge/index.js";
import { el } from "./dom.js";
import { post, withdraw } from "./notices.js";
import { say } from "./words.js";

/** @import { Keys, Problem } from "../bridge/protocol.js" */

/**
 * Gives nothing if the command is refused.
 * @template T
 * @param {Promise<T>} command
 */
export async function told(command) {
  try {
    return await command;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.reason === "problems") post("refusal", "bad", error.problems.map(problemText));
    else if (error.reason !== "cancelled") {
      post("refusal", "bad", el("p", {}, say(`refused.${error.reason}`)));
    }
    return undefined;
  }
}

/** @param {Parameters<typeof actions.edit>} args */
export function edit(...args) {
  withdraw("refusal");
  return told(actions.edit(...args));
}

/** @param {Keys} keys */
export function set(keys) {
  return edit({ kind: "set", keys });
}

/**
 * What is wrong, in which file, and the way out.
 * @param {Problem} problem
 */
export function problemText({ file, message, hint }) {
  return el(
    "p",
    { class: "problem-text" },
    file && !message.includes(file) && el("span", { class: "place" }, file),
    el("strong", {}, message),
    " ",
    el("span", { class: "hint" }, hint),
  );
}
