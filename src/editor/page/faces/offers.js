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
  if (notice.kind === "actions" && isPile) needed ??= deck()?.settings["rules.faces"];
  if (notice.kind !== "state" || isPile) return;
  // Redo may bring the pile back.
  if (notice.cause === "another" || (surplus() <= 0 && !notice.state.canRedo)) needed = undefined;
});

/** @param {State | undefined} state */
function surplus(state = deck()) {
  const own = state?.faces.filter(({ kind }) => kind !== "built-in").length ?? 0;
  return own - (needed ?? own);
}

export function pickOffer() {
  const element = el("div", { class: "problems" });
  const decline = () => {
    needed = undefined;
    element.replaceChildren();
  };
  return redraw(element, surplus, (extra) => {
    const count = needed ?? 0;
    return [
      extra > 0 &&
        offer(say("pick.offer", { count, extra }), [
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
