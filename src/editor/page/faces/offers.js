// What the first screen offers to do for the user, in one tap.

import { listen, pending } from "../bridge/index.js";
import { set } from "../kit/commands.js";
import { button, row } from "../kit/controls.js";
import { deck, follow, redraw } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { State } from "../bridge/protocol.js" */

/** How many faces the deck had before a pile of pictures came. @type {number | undefined} */
let needed;

listen((notice) => {
  const isPile = pending().some(
    ({ command, addition }) => command === "add" && !addition?.replace && !addition?.pose,
  );
  const mayComeBack = deck()?.canRedo && !pending().some(({ edit }) => edit);
  if (isPile) needed ??= deck()?.settings["rules.faces"];
  else if (notice.kind === "state" && notice.cause === "another") needed = undefined;
  else if (surplus() <= 0 && !mayComeBack) needed = undefined;
});

/** @param {State | undefined} state */
function surplus(state = deck()) {
  const count = state?.faces.length ?? 0;
  return count - (needed ?? count);
}

export function pickOffer() {
  const element = el("div", { class: "problems" });
  const decline = () => {
    needed = undefined;
    element.replaceChildren();
  };
  return redraw(element, surplus, (extra, { faces }) => {
    // The built-in faces that have not given way were named, and stay.
    const count = faces.filter(({ kind }) => kind !== "built-in").length - extra;
    return [
      Math.min(extra, count) > 0 &&
        offer(say("pick.offer", { count: needed ?? 0, extra }), [
          [say("pick.accept", { count }), () => go({ screen: "pick", count })],
          [say("pick.decline"), decline],
        ]),
    ];
  });
}

export function cutOutOffer() {
  const choose = (/** @type {string} */ way) => () => set({ "cards.background": way });
  const element = offer(say("background.offer"), [
    [say("background.accept"), choose("auto")],
    [say("background.decline"), choose("keep")],
  ]);
  return follow(element, (state) => (element.hidden = !state.isFromBeforeCutOuts));
}

/** @type {(text: string, answers: [string, () => unknown][]) => HTMLElement} */
function offer(text, answers) {
  const buttons = answers.map(([label, action], place) =>
    button(label, action, { style: place === 0 ? "slim sun" : "slim" }),
  );
  return el("div", { class: "offer-bar" }, el("p", {}, text), row(buttons));
}
