// What the page says of its own accord: progress, results and refusals.

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */

const PASSING_MS = 8000;

/** It outlives each screen, since a screen reader only follows a region that was already there. */
export const noticeBoard = el("div", { class: "notices", "aria-live": "polite" });
export const announcer = el("div", { class: "unseen", "aria-live": "polite" });

/** @type {Map<string, HTMLElement>} */
const posted = new Map();

/**
 * A notice takes the place of the last one on its topic. A passing one leaves by itself.
 * @param {string} topic A word, and after it an id if there may be several at once.
 * @param {"passing" | "good" | "bad" | "busy"} tone
 * @param {...(Child | Child[])} content
 */
export function post(topic, tone, ...content) {
  withdraw(topic);
  const close = { class: "button quiet round", "aria-label": say("shell.close") };
  const notice = el(
    "div",
    { class: `notice ${tone}`, "data-topic": topic.split(" ")[0], role: tone === "bad" && "alert" },
    el("div", { class: "notice-body" }, ...content),
    tone !== "busy" && el("button", { ...close, onclick: () => withdraw(topic) }, icon("close")),
  );
  posted.set(topic, notice);
  noticeBoard.prepend(notice);
  noticeBoard.scrollTop = 0;
  if (tone === "passing") setTimeout(() => notice.remove(), PASSING_MS);
}

/** @param {string} topic */
export function withdraw(topic) {
  posted.get(topic)?.remove();
  posted.delete(topic);
}

/** All but the progress of what is still going on. */
export function withdrawAll() {
  for (const [topic, notice] of posted) if (!notice.matches(".busy")) withdraw(topic);
}

/**
 * For a screen reader alone: what others see happen.
 * @param {string} text
 */
export function announce(text) {
  announcer.textContent = text;
}
