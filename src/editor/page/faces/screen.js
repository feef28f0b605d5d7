// The first screen: the ways to bring pictures in, and the deck as it stands.

import { button, heading, row } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { namesSwitch } from "../kit/face-edits.js";
import { PICTURES, add, pick, pickFolder } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { drawing } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { go } from "../kit/route.js";
import { hasTouch, say } from "../kit/words.js";
import { grid } from "./grid.js";
import { cutOutOffer, pickOffer } from "./offers.js";
import { tally } from "./tally.js";

/** @import { State } from "../bridge/protocol.js" */

export function facesScreen() {
  const welcome = el(
    "div",
    { class: "welcome rays" },
    drawing("player-mime"),
    el(
      "div",
      { class: "welcome-body" },
      heading(say("faces.title")),
      el("p", {}, say("faces.lead")),
      row(
        pictureInput(),
        button(say("faces.booth"), () => go({ screen: "booth" }), {
          icon: "camera",
          style: "big teal",
        }),
      ),
    ),
    drawing("player-guess"),
  );
  const otherWays = row(
    hasTouch()
      ? button(say("faces.camera"), pickFromCamera, { icon: "camera", style: "slim" })
      : button(say("faces.folder"), pickFolder, { icon: "folder", style: "slim" }),
    button(say("gallery.title"), () => go({ screen: "gallery" }), { icon: "cards", style: "slim" }),
    button(say("faces.draw"), () => go({ screen: "print", reveal: "worksheet" }), {
      icon: "pencil",
      style: "slim",
    }),
  );
  return el(
    "div",
    { class: "stack" },
    welcome,
    el("div", { class: "deck-bar" }, tally(), otherWays),
    sharedProblems(),
    cutOutOffer(),
    pickOffer(),
    namesSwitch(),
    grid(),
  );
}

/** Those that are on no one card. Several warnings are folded, or the cards would be out of sight. */
function sharedProblems() {
  const shared = (/** @type {State} */ { problems }) =>
    problems.filter(({ faces }) => faces.length !== 1);
  const folded = (/** @type {State} */ state) => {
    const warnings = shared(state).filter(({ isError }) => !isError);
    return warnings.length > 1 ? warnings : [];
  };
  const label = el("span");
  const summary = el("summary", {}, icon("right"), label);
  const fold = el("details", { class: "more folded-warnings" }, summary, problemList(folded));
  return [
    problemList((state) => shared(state).filter((it) => !folded(state).includes(it))),
    follow(fold, (state) => {
      fold.hidden = folded(state).length === 0;
      label.textContent = say("problem.several", { count: folded(state).length });
    }),
  ];
}

function pictureInput() {
  const input = el("input", { type: "file", multiple: true, accept: `${PICTURES},.zip` });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    void add({ files });
  });
  const label = el("span", {}, say("faces.add"));
  return el("label", { class: "button big sun" }, input, icon("picture"), label);
}

function pickFromCamera() {
  pick({ accept: "image/jpeg,image/*", capture: "environment" }, (files) => add({ files }));
}
