import { redraw } from "../kit/deck.js";
import { el, measure } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** @import { State } from "../bridge/protocol.js" */

/** How many faces are the user's own, how many are still to come, and the paper they take. */
export function tally() {
  /** @param {State} state */
  const counts = ({ faces, missing, sheets, isHandPicked }) => {
    const own = faces.filter((face) => face.kind !== "built-in").length;
    const count = isHandPicked ? faces.length + missing : own + missing;
    return { own, count, missing, sheets, lacking: count - faces.length };
  };
  return redraw(
    el("div", { class: "tally" }),
    counts,
    ({ own, count, missing, sheets, lacking }) => {
      const meter = el("span", { class: "meter" });
      measure(meter, { share: own / Math.max(1, count) });
      const rest =
        lacking > 0
          ? "lacking"
          : own === count
            ? "whole"
            : !missing
              ? "picked"
              : own
                ? "rest"
                : "all-built-in";
      return [
        el("h2", {}, say("faces.tally", { own, count })),
        meter,
        el(
          "p",
          { class: "note" },
          say(`faces.${rest}`, { missing, lacking }),
          sheets > 0 && ` ${say("faces.sheets", { sheets })}`,
        ),
      ];
    },
  );
}
