import { redraw } from "../kit/deck.js";
import { el, measure } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** @import { State } from "../bridge/protocol.js" */

/** How many faces are the user's own, how many are still to come, and the paper they take. */
export function tally() {
  /** @param {State} state */
  const counts = ({ faces, missing, sheets }) => {
    const own = faces.filter((face) => face.kind !== "built-in").length;
    return { own, missing, sheets, lacking: own + missing - faces.length };
  };
  return redraw(el("div", { class: "tally" }), counts, ({ own, missing, sheets, lacking }) => {
    const meter = el("span", { class: "meter" });
    measure(meter, { share: own / Math.max(1, own + missing) });
    const rest = lacking > 0 ? "lacking" : own === 0 ? "all-built-in" : missing ? "rest" : "whole";
    return [
      el("h2", {}, say("faces.tally", { own, count: own + missing })),
      meter,
      el(
        "p",
        { class: "note" },
        say(`faces.${rest}`, { missing, lacking }),
        sheets > 0 && ` ${say("faces.sheets", { sheets })}`,
      ),
    ];
  });
}
