// When the deck lacks no more faces.

import { button, heading, row } from "../kit/controls.js";
import { el, measure } from "../kit/dom.js";
import { drawing } from "../kit/picture.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";
import { hush, play } from "./sounds.js";
import { strip } from "./strip.js";

/** @import { BuiltIn } from "../bridge/protocol.js" */

const CONFETTI = 40;

/** @param {(pose: BuiltIn) => unknown} retake */
export function finale(retake) {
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
