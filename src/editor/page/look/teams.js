// Each team's colour, name and back.

import { edit } from "../kit/commands.js";
import { button, enable, panel, row } from "../kit/controls.js";
import { deck, follow, redraw } from "../kit/deck.js";
import { el, measure } from "../kit/dom.js";
import { bind, choice, labelled, textField } from "../kit/fields.js";
import { PICTURES, add, pick } from "../kit/files.js";
import { say } from "../kit/words.js";

/** @import { Binding } from "../kit/fields.js" */

export function teamsPanel() {
  const teams = redraw(
    el("div", { class: "stack" }),
    (state) => state.teams.length,
    (count) => Array.from({ length: count }, (_, team) => teamControls(team)),
  );
  /** @type {(words: string, step: number, icon: "plus" | "minus") => Element} */
  const counter = (words, step, icon) => {
    const change = () => edit({ kind: "teams", by: step });
    return follow(
      button(say(words), change, { icon, style: "slim" }),
      ({ teams, choices }, element) => {
        const wanted = teams.length + step;
        enable(element, wanted >= 1 && wanted <= choices.mostTeams);
      },
    );
  };
  const counters = row(counter("teams.more", 1, "plus"), counter("teams.fewer", -1, "minus"));
  return panel(say("teams.title"), teams, counters);
}

/** @param {number} team */
function teamControls(team) {
  const [number, key, inks] = [team + 1, `colour.${team}`, deck()?.choices.inks ?? []];
  /** @type {Binding<string>} */
  const ink = {
    key: `${key}.ink`,
    label: say("teams.colour", { number }),
    read: (state) => state.teams[team]?.ink ?? "#000000",
    edit: (ink) => ({ kind: "team", team, keys: { ink } }),
  };
  const swatches = inks.map(({ value, label }) => {
    const picture = el("span", { class: "swatch", title: label, "aria-hidden": "true" });
    measure(picture, { swatch: value });
    return { value, label, picture };
  });
  const mixer = el("input", { type: "color" });
  const mixed = () => mixer.value;
  bind(mixer, ink, mixed, (value) => (mixer.value = value));
  const name = textField({
    key: `${key}.name`,
    label: say("teams.name", { number }),
    isWords: true,
    read: (state) => state.teams[team]?.label ?? "",
    edit: (name) => ({ kind: "team", team, keys: { name: name || null } }),
  });
  return el(
    "div",
    { class: "team" },
    skippingTakenInks(choice(ink, swatches, "swatches")),
    el(
      "div",
      { class: "row team-details" },
      name,
      labelled({ label: say("teams.other-colour") }, mixer),
      backControls(team),
    ),
  );
}

/**
 * Arrow keys tick each swatch that they pass, and ticking another team's would swap the two.
 * @param {HTMLElement} swatches
 */
function skippingTakenInks(swatches) {
  swatches.addEventListener("keydown", ({ key, target }) => {
    if (!key.startsWith("Arrow")) return;
    const inks = deck()?.teams.map(({ ink }) => ink) ?? [];
    const inputs = [...swatches.querySelectorAll("input")];
    const taken = inputs.filter((input) => input !== target && inks.includes(input.value));
    taken.forEach((input) => (input.disabled = true));
    setTimeout(() => taken.forEach((input) => (input.disabled = false)));
  });
  return swatches;
}

/** @param {number} team */
function backControls(team) {
  const style = "slim";
  const choose = () => pick({ accept: PICTURES }, (files) => add({ files, back: team }));
  const reset = () => edit({ kind: "team", team, keys: { back: null } });
  return redraw(
    row(),
    (state) => state.teams[team]?.hasOwnBack,
    (hasOwnBack) => [
      button(say("teams.back"), choose, { icon: "picture", style }),
      hasOwnBack && button(say("teams.back-reset"), reset, { icon: "undo", style }),
    ],
  );
}
