// The built-in faces, to take into the deck or to put in one face's place.

import { attempt } from "../kit/commands.js";
import { button, enable, heading, note } from "../kit/controls.js";
import { deck, follow, position } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { announce } from "../kit/notices.js";
import { picture } from "../kit/picture.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { BuiltIn } from "../bridge/protocol.js" */
/** @import { Route } from "../kit/route.js" */

/** @param {Route} route */
export function galleryScreen({ face }) {
  const back = () => go({ screen: "faces" });
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      { class: "screen-bar" },
      button(say("card.back"), back, { icon: "left", style: "slim" }),
      heading(say("gallery.title")),
    ),
    note(say(face ? "gallery.lead-replace" : "gallery.lead")),
    el(
      "ul",
      { class: "grid" },
      deck()?.gallery.map((builtIn) => offer(builtIn, face)),
    ),
  );
}

/**
 * @param {BuiltIn} builtIn
 * @param {string} [replaced] The id of a face.
 */
function offer({ stem, name }, replaced) {
  async function take() {
    const replace = replaced && position(replaced) >= 0 ? position(replaced) : undefined;
    if (!(await attempt("take", { stem, replace }))) return;
    announce(say("files.added", { count: 1 }));
    if (replaced) go({ screen: "faces" });
  }
  const status = el("span", { class: "note" });
  const element = button(name, take, { style: "offer" });
  element.prepend(picture("card", () => ({ kind: "built-in", stem })));
  element.append(status);
  return follow(el("li", {}, element), ({ gallery }) => {
    const isFree = gallery.some((other) => other.stem === stem && other.face === null);
    enable(element, isFree);
    status.textContent = say(isFree ? "gallery.take" : "gallery.taken");
  });
}
