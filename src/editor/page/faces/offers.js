// What the first screen offers to do for the user, in one tap.

import { listen, pending } from "../bridge/index.js";
import { set } from "../kit/commands.js";
import { button, row } from "../kit/controls.js";
import { deck, redraw, shownIf } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { State } from "../bridge/protocol.js" */

const USUAL_FACES = 18;
/** The size of a smaller deck, before a pile of pictures made it grow. */
let needed = USUAL_FACES;
/** The number of faces that the user chose to keep. */
let accepted = 0;

listen((notice) => {
  const [{ command, edit } = {}] = pending();
  if (notice.kind !== "state") return;
  const [size, before] = [notice.state, notice.before].map((it) => it?.settings["rules.faces"]);
  if (command === "add" && before && !notice.state.isHandPicked) needed = Math.min(needed, before);
  else if (notice.cause === "another" || (edit && size !== before)) needed = USUAL_FACES;
});

/** A deck with stand-ins is as large as it was asked to be. @param {State} state */
function surplus({ faces, missing }) {
  const hasOwn = faces.some(({ kind }) => kind !== "built-in");
  return hasOwn && !missing && faces.length !== accepted ? faces.length - needed : 0;
}

export function pickOffer() {
  const element = el("div", { class: "problems" });
  const decline = () => {
    accepted = deck()?.faces.length ?? 0;
    element.replaceChildren();
  };
  return redraw(element, surplus, (extra) => [
    extra > 0 &&
      offer(say("pick.offer", { count: needed, extra }), [
        [say("pick.accept", { count: needed }), () => go({ screen: "pick", count: needed })],
        [say("pick.decline"), decline],
      ]),
  ]);
}

export function cutOutOffer() {
  const choose = (/** @type {string} */ way) => () => set({ "cards.background": way });
  const element = offer(say("background.offer"), [
    [say("background.accept"), choose("auto")],
    [say("background.decline"), choose("keep")],
  ]);
  return shownIf(element, (state) => state.isFromBeforeCutOuts);
}

/** @type {(text: string, answers: [string, () => unknown][]) => HTMLElement} */
function offer(text, answers) {
  const buttons = answers.map(([label, action], place) =>
    button(label, action, { style: place === 0 ? "slim sun" : "slim" }),
  );
  return el("div", { class: "offer-bar" }, el("p", {}, text), row(buttons));
}
