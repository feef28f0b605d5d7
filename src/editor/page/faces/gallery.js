// The built-in faces: to tick those that the deck has, or to put one in another face's place.

import { edit } from "../kit/commands.js";
import { button, enable, heading, note } from "../kit/controls.js";
import { deck, follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { tileGroup, toggle } from "../kit/fields.js";
import { picture } from "../kit/picture.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { BuiltIn, FaceId, State } from "../bridge/protocol.js" */
/** @import { Route } from "../kit/route.js" */

/** @type {(route: Route, left: AbortSignal) => HTMLElement} */
export function galleryScreen({ face }, left) {
  const [back, gallery] = [() => go({ screen: "faces" }), deck()?.gallery ?? []];
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      { class: "screen-bar" },
      button(say("card.back"), back, { icon: "left", style: "slim" }),
      heading(say("gallery.title")),
    ),
    face
      ? [
          note(say("gallery.lead-replace")),
          el(
            "ul",
            { class: "grid" },
            gallery.map((builtIn) => offer(builtIn, face, left)),
          ),
        ]
      : [tileGroup({ label: say("gallery.lead") }, gallery.map(tick), "gallery")],
  );
}

/** @type {(stem: string, state: State) => boolean} */
function isInDeck(stem, { gallery }) {
  return gallery.some((builtIn) => builtIn.stem === stem && builtIn.face !== null);
}

/** @param {BuiltIn} builtIn */
function tick({ stem, name }) {
  return toggle(
    {
      key: `gallery.${stem}`,
      label: name,
      read: (state) => isInDeck(stem, state),
      edit: (isOn) => (isOn ? { kind: "take", stem, replace: null } : { kind: "drop", stem }),
    },
    picture("card", () => ({ kind: "built-in", stem })),
  );
}

/** @type {(builtIn: BuiltIn, replace: FaceId, left: AbortSignal) => HTMLElement} */
function offer({ stem, name }, replace, left) {
  async function take() {
    if ((await edit({ kind: "take", stem, replace })) && !left.aborted) go({ screen: "faces" });
  }
  const status = el("span", { class: "note" });
  const element = button(name, take, { style: "offer" });
  element.prepend(picture("card", () => ({ kind: "built-in", stem })));
  element.append(status);
  return follow(el("li", {}, element), (state) => {
    enable(element, !isInDeck(stem, state));
    status.textContent = say(isInDeck(stem, state) ? "gallery.taken" : "gallery.take");
  });
}
