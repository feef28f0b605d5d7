// Which screen is shown. It is kept in the history, so that Back and Reload do as expected.

/**
 * @typedef {object} Route
 * @property {"faces" | "card" | "gallery" | "pick" | "booth" | "look" | "check" | "print" | "decks"} screen
 * @property {string} [face] The id of the face that it is about.
 * @property {string} [pose] The stem of the grimace that the booth is to start with.
 * @property {Route} [from] Where the booth is to end.
 * @property {number} [count] How many faces to pick.
 * @property {string} [reveal] The key of the control to bring into view.
 */

/** @returns {Route} */
export function route() {
  return history.state ?? { screen: "faces" };
}

/** @param {Route} route */
export function go(route) {
  history.pushState(route, "");
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Goes on without leaving a step for Back.
 * @param {Route} route
 */
export function goInstead(route) {
  history.replaceState(route, "");
  dispatchEvent(new PopStateEvent("popstate"));
}
