// How the game looks: its words, colours, backs, cover and sizes, beside the real cards.

import { set } from "../kit/commands.js";
import { button, fold, heading, note, panel, row } from "../kit/controls.js";
import { redraw } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { facePicker } from "../kit/face-picker.js";
import { choice, numberField, options, selectField, setting } from "../kit/fields.js";
import { textField, toggle } from "../kit/fields.js";
import { pickFont } from "../kit/files.js";
import { picture, samplePicture } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { sizeField } from "../kit/size-field.js";
import { say } from "../kit/words.js";
import { teamsPanel } from "./teams.js";

/** @import { Binding } from "../kit/fields.js" */

/** Each in its own words, for the reader who cannot read the others. */
const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español", it: "Italiano" };
const CARD_SIZES = ["poker", "bridge", "tarot", "jumbo", "half-poker"];
const MOST_FACES = 240;

export function lookScreen() {
  const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const language = /** @type {Binding<string>} */ (setting("language"));
  const title = { ...setting("title"), isWords: true };
  const grounds = options("cards.ground", ["pattern", "plain"], (ground) =>
    samplePicture({ with: { "cards.ground": ground } }, "built-in"),
  );
  const backs = options("print.back_style", ["light", "solid"], (style) =>
    picture("card", () => ({ kind: "back", team: 0, with: { "print.back_style": style } })),
  );
  const counts = /** @type {const} */ (["rules.faces", "rules.draw", "rules.race"]);

  const controls = [
    heading(say("look.title")),
    problemList((state) => state.problems),
    panel(
      say("look.words"),
      el("div", { class: "pair" }, textField(title), selectField(language, languages)),
      toggle(setting("cards.captions")),
    ),
    teamsPanel(),
    panel(
      say("look.design"),
      el(
        "div",
        { class: "pair" },
        choice(setting("cards.ground"), grounds),
        choice(setting("print.back_style"), backs),
      ),
    ),
    fold("emblem", say("look.cover"), coverPicker()),
    fold(
      "ruler",
      say("look.sizes"),
      sizeField("cards.large", options("size", CARD_SIZES)),
      sizeField("cards.small", options("size", CARD_SIZES)),
    ),
    fold("pencil", say("look.font"), fontControls()),
    fold(
      "trophy",
      say("look.rules"),
      counts.map((key) => numberField(setting(key), { min: 1, max: MOST_FACES })),
    ),
  ];
  return el("div", { class: "with-preview" }, el("div", { class: "stack" }, controls), preview());
}

function coverPicker() {
  return facePicker({
    key: "cover",
    label: say("look.cover-faces"),
    note: say("look.cover-note"),
    read: (state) => state.cover,
    write: (faces) => set({ cover: faces.length > 0 ? faces : null }),
  });
}

function fontControls() {
  const style = "slim";
  const reset = () => set({ "cards.font": null });
  return redraw(
    el("div", { class: "stack", "data-key": "cards.font", tabindex: -1 }),
    (state) => state.settings["cards.font"],
    (file) => [
      note(file ? say("look.font-own", { file }) : say("look.font-note")),
      row(
        button(say("problem.font"), pickFont, { icon: "plus", style }),
        file && button(say("look.font-reset"), reset, { icon: "undo", style }),
      ),
    ],
  );
}

function preview() {
  const teams = redraw(
    el("div", { class: "team-samples" }),
    (state) => state.teams.length,
    (count) =>
      Array.from({ length: count }, (_, team) =>
        el(
          "div",
          { class: "team-sample" },
          picture("card", () => ({ kind: "back", team })),
          samplePicture({ team }),
          samplePicture({ team, small: true }),
        ),
      ),
  );
  const cover = picture(
    "page cover-page",
    (state) => (state.printable ? { kind: "page", document: "rulebook", page: 0 } : undefined),
    say("look.cover"),
  );
  return el("aside", { class: "preview rays", "aria-label": say("look.preview") }, teams, cover);
}
