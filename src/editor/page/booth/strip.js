// Every pose in small. The child's own photos take the drawings' places, one by one.

import { deck, redraw } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { modelPicture, cardPicture } from "../kit/picture.js";
import { say } from "../kit/words.js";
import { photoOf } from "./session.js";

/** @import { BuiltIn } from "../bridge/protocol.js" */

/** @param {(pose: BuiltIn) => unknown} choose */
export function strip(choose) {
  const poses = deck()?.gallery ?? [];
  const buttons = poses.map((pose) => poseButton(pose, () => choose(pose)));
  const items = buttons.map((button) => el("li", {}, button));
  const element = el("ul", { class: "strip", "aria-label": say("booth.poses") }, items);

  /** @param {string} stem */
  function mark(stem) {
    const place = poses.findIndex((pose) => pose.stem === stem);
    buttons.forEach((button, own) => button.setAttribute("aria-current", String(own === place)));
    element.scrollLeft = items[place].offsetLeft - element.clientWidth / 2;
  }
  return { element, mark };
}

/**
 * @param {BuiltIn} pose
 * @param {() => unknown} onclick
 */
function poseButton({ stem, name }, onclick) {
  const element = el("button", { type: "button", onclick });
  return redraw(
    element,
    (state) => photoOf(stem, state)?.id,
    (photo) => {
      element.classList.toggle("done", Boolean(photo));
      element.setAttribute("aria-label", photo ? say("booth.pose-done", { name }) : name);
      return [photo ? cardPicture(photo) : modelPicture(stem)];
    },
  );
}
