// The elements that show some part of the deck, and keep up with it.

import { deck, listen } from "../bridge/index.js";

/** @import { FaceId, State } from "../bridge/protocol.js" */

export { deck };

/** @typedef {Set<{ element: Element, update: () => void }>} Followers */
/** @type {Record<"state" | "actions", Followers>} */
const followers = { state: new Set(), actions: new Set() };
const changes = new EventTarget();

listen(({ kind }) => {
  if (kind !== "state" && kind !== "actions") return;
  for (const follower of [...followers[kind]]) {
    if (follower.element.isConnected) follower.update();
    // An action may begin while a screen is still being built.
    else if (kind === "state") followers.state.delete(follower);
    else queueMicrotask(() => follower.element.isConnected || followers.actions.delete(follower));
  }
  if (kind === "state") changes.dispatchEvent(new Event("change"));
});

/**
 * Calls `update` now, and after each change for as long as the element is on the page.
 * @template {Element} E
 * @param {E} element
 * @param {(state: State, element: E) => void} update
 */
export function follow(element, update) {
  const catchUp = () => {
    const state = deck();
    if (state) update(state, element);
  };
  followers.state.add({ element, update: catchUp });
  catchUp();
  return element;
}

/** Hidden until the deck is known. @type {<E extends HTMLElement>(element: E, test: (state: State) => boolean) => E} */
export function shownIf(element, test) {
  element.hidden = true;
  return follow(element, (state) => (element.hidden = !test(state)));
}

/**
 * Calls `update` now, and whenever the deck changes or an action begins or ends.
 * @template {Element} E
 * @param {E} element
 * @param {() => void} update
 */
export function followActions(element, update) {
  followers.actions.add({ element, update });
  return follow(element, update);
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

export function nextChange() {
  return new Promise((resolve) => changes.addEventListener("change", resolve, { once: true }));
}

/** @param {FaceId | null | undefined} id */
export function faceOf(id) {
  return deck()?.faces.find((face) => face.id === id);
}

/** Where a face is now, from 0, for showing it. No command takes a place. @param {FaceId} id */
export function placeOf(id) {
  return deck()?.faces.findIndex((face) => face.id === id) ?? -1;
}
