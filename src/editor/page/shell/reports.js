// How far long work has come, and what came of it. Only what the core did is reported.

import { actions, pending } from "../bridge/index.js";
import { problemText } from "../kit/commands.js";
import { el } from "../kit/dom.js";
import { additionText } from "../kit/face-edits.js";
import { announce, post, withdraw, withdrawAll } from "../kit/notices.js";
import { route } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { Problem, State } from "../bridge/protocol.js" */
/** @import { Action, Notice, Report } from "../bridge/types.js" */

/** By their notices' topics. @type {Map<string, HTMLProgressElement>} */
const bars = new Map();
/** The files that each standing report names, by its topic. @type {Map<string, string[]>} */
const leftOut = new Map();
const UNSENT = "grimaces-adding";
let [reports, noted] = [0, ""];

addEventListener("popstate", () => withdraw("added"));

/** @param {File[]} files */
const listed = (files) => files.map(({ name }) => name).join(", ");

/** @param {Notice} notice */
export function reportOn(notice) {
  if (notice.kind === "actions") showProgress();
  else if (notice.kind === "added") reportAddition(notice.report);
  else if (notice.kind === "state" && notice.cause === "another") withdrawAll();
  else if (notice.kind === "state" && notice.before) reportChange(notice.before, notice.state);
}

/** Names the files that were on their way when the page was last closed. */
export function reportCutOff() {
  const files = swapUnsent("");
  if (files) post("left-out", "bad", el("p", {}, say("files.unsure", { files })));
}

/** Notes the names of the files on their way, and gives those that were noted. @param {string} names */
function swapUnsent(names) {
  try {
    const before = localStorage.getItem(UNSENT);
    if ((noted = names)) localStorage.setItem(UNSENT, names);
    else localStorage.removeItem(UNSENT);
    return before;
  } catch {
    return null;
  }
}

function showProgress() {
  const unsent = listed(pending().flatMap((it) => it.unsent ?? it.addition?.files ?? []));
  if (unsent !== noted) swapUnsent(unsent);
  const standing = new Set();
  for (const action of pending()) {
    const [topic, label] = [`${action.command} ${action.id}`, labelOf(action)];
    if (!label || action.isCancelled) continue;
    standing.add(topic);
    const bar = bars.get(topic) ?? el("progress", { "aria-label": label });
    if (!bars.has(topic)) post(topic, "busy", el("p", {}, label), bar);
    bars.set(topic, bar);
    const { done = 0, total } = action.progress ?? {};
    if (done > 0) Object.assign(bar, { max: total, value: Math.max(done, bar.value) });
  }
  for (const topic of bars.keys()) {
    if (!standing.has(topic) && bars.delete(topic)) withdraw(topic);
  }
}

/** Nothing, for an action that is quick or that its screen shows. @param {Action} action */
function labelOf(action) {
  const { command, addition, edit } = action;
  if (command === "download") return say("files.making");
  if (actions.opensADeck(action)) return say("keep.opening");
  if (edit?.kind === "take-all") return say("people.taking");
  return addition && !addition.pose && say("files.adding", { count: addition.files.length });
}

/** @param {Report} report */
function reportAddition({ addition, faces, replaced, refused, unsent, unsure }) {
  const names = addition.files.map(({ name }) => name);
  for (const [topic, files] of leftOut) {
    const areTriedAgain = files.every((file) => names.includes(file));
    if (areTriedAgain && leftOut.delete(topic)) withdraw(topic);
  }
  const isNew = faces.length > 0 && !addition.replace && pending()[0]?.command !== "open";
  const added = isNew && additionText(faces.length, replaced);
  if (added && addition.pose) announce(added);
  else if (added) post("added", "passing", el("p", {}, added));
  if (refused.length + unsent.length + unsure.length > 0) {
    const [topic, lost] = [`left-out ${++reports}`, unsent.map(({ name }) => name)];
    leftOut.set(topic, [...refused.map(({ file }) => file ?? ""), ...lost]);
    post(
      topic,
      "bad",
      el("p", { class: "headline" }, say("files.left-out")),
      refused.map(problemText),
      unsure.length > 0 && el("p", {}, say("files.unsure", { files: listed(unsure) })),
      unsent.length > 0 && el("p", {}, say("files.unsent", { files: listed(unsent) })),
    );
  }
}

/** @type {(before: State, now: State) => void} */
function reportChange(before, now) {
  if (now.revision === before.revision) return;
  // What they said was of the deck before.
  ["refusal", "added", "edge"].forEach(withdraw);
  // These screens are long, and list their problems at the top.
  const isNew = (/** @type {Problem} */ it) =>
    !before.problems.some(({ message }) => message === it.message);
  const errors = now.problems.filter((it) => it.isError && isNew(it));
  if (errors.length > 0 && ["look", "print"].includes(route().screen)) {
    post("refusal", "bad", errors.map(problemText));
  }
  const needsPaper = now.sheets > before.sheets || document.querySelector("[data-topic=grown]");
  if (now.sheets !== before.sheets || now.faces.length !== before.faces.length) withdraw("grown");
  const hasGrown = needsPaper && now.faces.length > before.faces.length;
  if (hasGrown && before.sheets > 0 && pending()[0]?.command !== "open") {
    const text = say("faces.grown", { count: now.faces.length, sheets: now.sheets });
    post("grown", "passing", el("p", {}, text));
  }
}
