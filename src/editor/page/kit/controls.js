// Buttons, panels and folds: the furniture of every screen.

import { el, freshId } from "./dom.js";
import { icon } from "./icons.js";
import { drawing } from "./picture.js";

/** @import { Child } from "./dom.js" */
/** @import { Icon } from "./icons.js" */

/**
 * A `round` button shows its icon alone.
 * @param {string} label
 * @param {() => unknown} action While its promise is pending, further presses do nothing.
 * @param {{ icon?: Icon, style?: string, name?: string }} options `name` is for a screen reader.
 */
export function button(label, action, { icon: symbol, style = "", name } = {}) {
  const isRound = style.includes("round");
  const element = el(
    "button",
    {
      type: "button",
      class: `button ${style}`,
      "aria-label": name ?? (isRound && label),
      title: isRound && label,
    },
    symbol && icon(symbol),
    !isRound && el("span", {}, label),
  );
  element.addEventListener("click", async () => {
    if (element.matches("[aria-busy=true], [aria-disabled=true]")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}

/**
 * Unlike `disabled`, this leaves the focus on a button that has just run out of use.
 * @param {HTMLElement} button
 * @param {boolean} isUsable
 */
export function enable(button, isUsable) {
  button.setAttribute("aria-disabled", String(!isUsable));
}

/** @param {...(Child | Child[])} children */
export function row(...children) {
  return el("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function note(text) {
  return el("p", { class: "note" }, text);
}

/**
 * A screen's heading, which takes the focus when the screen opens.
 * @param {string} text
 */
export function heading(text) {
  return el("h1", { tabindex: -1 }, text);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function panel(title, ...children) {
  const id = freshId();
  const attributes = { class: "panel", "aria-labelledby": id };
  return el("section", attributes, el("h2", { id }, title), ...children);
}

/**
 * A panel for what few people need, shut at first.
 * @param {string} emblem The name of a drawing.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function fold(emblem, title, ...children) {
  return el(
    "details",
    { class: "panel fold" },
    el("summary", {}, drawing(emblem), el("h2", {}, title), icon("right")),
    el("div", { class: "fold-body" }, ...children),
  );
}
