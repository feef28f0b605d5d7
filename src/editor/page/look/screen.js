// How the game looks: its words, colours, backs, cover and sizes, beside the real cards.

import { set } from "../kit/commands.js";
import { button, fold, heading, note, panel, row } from "../kit/controls.js";
import { deck, redraw } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { facePicker } from "../kit/face-picker.js";
import { numberField, selectField, setting, settingChoice } from "../kit/fields.js";
import { textField, tickBox, toggle } from "../kit/fields.js";
import { pickFont } from "../kit/files.js";
import { modelPicture, picture, samplePicture } from "../kit/picture.js";
import { problemList } from "../kit/problems.js";
import { sizeField } from "../kit/size-field.js";
import { say } from "../kit/words.js";
import { teamsPanel } from "./teams.js";

/** @import { State } from "../bridge/protocol.js" */

/** @type {Record<string, string[]>} */
const PACK_SAMPLES = { classic: ["cheeky", "moose"], feelings: ["happy", "sad"] };

export function lookScreen() {
  const languages = deck()?.choices.languages ?? [];
  /** @param {"title" | "tagline" | "dedication"} key */
  const words = (key) => {
    // The usual title is only a hint, or whatever is typed would follow it.
    const placeholder = key === "title" ? "Grimaces" : "";
    const read = (/** @type {State} */ { settings }) =>
      String(settings[key] === placeholder ? "" : (settings[key] ?? ""));
    const box = key === "dedication" ? el("textarea", { rows: 2, dir: "auto" }) : undefined;
    const field = textField({ ...setting(key), read, isWords: true }, box);
    field.querySelector("input")?.setAttribute("placeholder", placeholder);
    return field;
  };
  const grounds = settingChoice("cards.ground", (ground) =>
    samplePicture({ with: { "cards.ground": ground } }, "built-in"),
  );
  const backs = settingChoice("print.back_style", (style) =>
    picture("card", () => ({ kind: "back", with: { "print.back_style": style } })),
  );
  const counts = /** @type {const} */ (["rules.faces", "rules.draw", "rules.race"]);

  const controls = [
    heading(say("look.title")),
    problemList((state) => state.problems.filter(({ faces }) => faces.length === 0)),
    panel(
      say("look.words"),
      el("div", { class: "pair" }, words("title"), selectField(setting("language"), languages)),
      words("tagline"),
      words("dedication"),
      present(),
      toggle(setting("cards.captions")),
    ),
    teamsPanel(),
    panel(
      say("look.design"),
      el("div", { class: "pair" }, grounds, backs),
      settingChoice("cards.background"),
      settingChoice("pack", (pack) =>
        el("div", { class: "pack" }, PACK_SAMPLES[pack].map(modelPicture)),
      ),
    ),
    fold("emblem", say("look.cover"), coverPicker()),
    fold("ruler", say("look.sizes"), sizeField("cards.large"), sizeField("cards.small")),
    fold("pencil", say("look.font"), fontControls()),
    fold(
      "trophy",
      say("look.rules"),
      counts.map((key) => numberField(setting(key))),
    ),
  ];
  return el("div", { class: "with-preview" }, el("div", { class: "stack" }, controls), preview());
}

function coverPicker() {
  return facePicker({ label: say("look.cover-faces"), note: say("look.cover-note") }, (face) =>
    tickBox({
      key: "cover",
      label: "",
      read: (state) => state.cover.includes(face),
      edit: (isOn) => ({ kind: "star", face, isOn: Boolean(isOn) }),
    }),
  );
}

function fontControls() {
  const style = "slim";
  const reset = () => set({ "cards.font": null });
  return redraw(
    el("div", { class: "stack", "data-key": "cards.font", tabindex: -1 }),
    (state) => Boolean(state.settings["cards.font"]),
    (hasOwn) => [
      note(say(hasOwn ? "look.font-own" : "look.font-note")),
      row(
        button(say("problem.font"), pickFont, { icon: "plus", style }),
        hasOwn && button(say("look.font-reset"), reset, { icon: "undo", style }),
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
  return el("aside", { class: "preview rays", "aria-label": say("look.preview") }, teams);
}

/** The cover and the box, under the words that are typed for them. */
function present() {
  /** @type {(document: string, alt: string) => HTMLElement} */
  const first = (document, alt) =>
    picture(
      `page ${document}`,
      (state) => (state.printable ? { kind: "page", document, page: 0 } : undefined),
      alt,
    );
  const pictures = [first("rulebook", say("look.cover")), first("box-walls", say("document.box"))];
  return el("div", { class: "present" }, pictures);
}
