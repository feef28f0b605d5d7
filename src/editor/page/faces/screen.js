// The first screen: the ways to bring pictures in, and the deck as it stands.

import { button, heading, row } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { PICTURES, add, pickFolder } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { drawing } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { go } from "../kit/route.js";
import { hasTouch, say } from "../kit/words.js";
import { grid } from "./grid.js";
import { cutOutOffer, pickOffer } from "./offers.js";
import { tally } from "./tally.js";

export function facesScreen() {
  const style = "slim";
  const draw = () => go({ screen: "print", reveal: "worksheet" });
  const otherWays = [
    !hasTouch() && button(say("faces.folder"), pickFolder, { icon: "folder", style }),
    button(say("gallery.title"), () => go({ screen: "gallery" }), { icon: "cards", style }),
    button(say("faces.draw"), draw, { icon: "pencil", style }),
  ];
  const welcome = el(
    "div",
    { class: "welcome rays" },
    drawing("player-mime"),
    el(
      "div",
      { class: "welcome-body" },
      heading(say("faces.title")),
      el("p", {}, say("faces.lead")),
      row(pictureInput(), ...otherWays),
    ),
    drawing("player-guess"),
  );
  follow(welcome, ({ faces }) =>
    welcome.classList.toggle(
      "rays",
      faces.every(({ kind }) => kind === "built-in"),
    ),
  );
  /** Those that are on no one card. @param {boolean} areErrors */
  const shared = (areErrors) =>
    problemList(({ problems }) =>
      problems.filter((it) => it.faces.length !== 1 && it.isError === areErrors),
    );
  const parts = [welcome, tally(), shared(true), cutOutOffer(), pickOffer(), grid(), shared(false)];
  return el("div", { class: "stack" }, parts);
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
