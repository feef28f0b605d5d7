// When the booth has no more grimaces to offer. It cheers only if the deck is full.

import { button, heading, row } from "../kit/controls.js";
import { redraw } from "../kit/deck.js";
import { el, measure } from "../kit/dom.js";
import { drawing } from "../kit/picture.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";
import { lacking } from "./session.js";
import { hush, play } from "./sounds.js";
import { strip } from "./strip.js";

/** @import { BuiltIn } from "../bridge/protocol.js" */

const CONFETTI = 40;

/** @param {(pose: BuiltIn) => unknown} retake */
export function finale(retake) {
  return redraw(
    el("div"),
    ({ missing }) => missing,
    (missing) => {
      // An undo may have opened a gap.
      const next = lacking().at(0);
      if (next) queueMicrotask(() => retake(next));
      return [!next && (missing > 0 ? stillShort(missing, retake) : cheer(retake))];
    },
  );
}

/** @type {(missing: number, retake: (pose: BuiltIn) => unknown) => HTMLElement} */
function stillShort(missing, retake) {
  return el(
    "div",
    { class: "message finale" },
    drawing("player-think"),
    heading(say("booth.short")),
    el("p", {}, say("booth.short-note", { missing })),
    strip(retake).element,
    row(
      button(say("card.back"), () => go({ screen: "faces" }), { icon: "cards", style: "big sun" }),
    ),
  );
}

/** @param {(pose: BuiltIn) => unknown} retake */
function cheer(retake) {
  const confetti = Array.from({ length: CONFETTI }, () => {
    const scrap = el("span");
    measure(scrap, { across: Math.random(), lag: Math.random() });
    return scrap;
  });
  hush();
  play("finished");
  return el(
    "div",
    { class: "message finale" },
    el("div", { class: "confetti" }, confetti),
    drawing("player-cheer"),
    heading(say("booth.finished")),
    el("p", {}, say("booth.finished-note")),
    strip(retake).element,
    row(
      button(say("card.back"), () => go({ screen: "faces" }), { icon: "cards", style: "big" }),
      button(say("booth.to-print"), () => go({ screen: "print" }), {
        icon: "right",
        style: "big sun",
      }),
    ),
  );
}
