// The deck as the core last described it, and the elements that show some part of it.

/** @import { State } from "../bridge/protocol.js" */

/** @type {State | undefined} */
let latest;
/** @type {Set<{ element: Element, update: (state: State) => void }>} */
const followers = new Set();
const changes = new EventTarget();

/** Nothing, until the core has loaded. */
export function deck() {
  return latest;
}

/**
 * Calls `update` now, and after each change for as long as the element is on the page.
 * @template {Element} E
 * @param {E} element
 * @param {(state: State, element: E) => void} update
 */
export function follow(element, update) {
  followers.add({ element, update: (state) => update(state, element) });
  if (latest) update(latest, element);
  return element;
}

/**
 * Builds an element's children afresh whenever the part of the deck that they show has changed.
 * @template {Element} E
 * @template Part
 * @param {E} element
 * @param {(state: State) => Part} pick
 * @param {(part: Part, state: State) => (Node | string | false | undefined)[]} draw
 */
export function redraw(element, pick, draw) {
  /** @type {string | undefined} */
  let drawn;
  return follow(element, (state) => {
    const part = pick(state);
    const description = JSON.stringify([part]);
    if (description === drawn) return;
    drawn = description;
    element.replaceChildren(...draw(part, state).flatMap((child) => (child ? [child] : [])));
  });
}

/** @param {State} state */
export function publish(state) {
  latest = state;
  for (const follower of [...followers]) {
    if (follower.element.isConnected) follower.update(state);
    else followers.delete(follower);
  }
  changes.dispatchEvent(new Event("change"));
}

export function nextChange() {
  return new Promise((resolve) => changes.addEventListener("change", resolve, { once: true }));
}

/**
 * Where a face is now, or -1. Commands take positions, which a move or a removal shifts.
 * @param {string} id
 */
export function position(id) {
  return latest?.faces.findIndex((face) => face.id === id) ?? -1;
}
