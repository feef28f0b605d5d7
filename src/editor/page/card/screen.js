// One card: its picture, its name, its finish, and its place in the deck.

import { button, enable, heading, note, panel, row } from "../kit/controls.js";
import { deck, faceOf, follow, placeOf, redraw, shownIf } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { move, nameOf, remove } from "../kit/face-edits.js";
import { choice, options, selectField, textField, wordsFor } from "../kit/fields.js";
import { cardPicture } from "../kit/picture.js";
import { pickReplacement, problemList } from "../kit/problems.js";
import { go, goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";
import { backgrounds, brightness } from "./backgrounds.js";
import { cropper } from "./cropper.js";
import { peoplePanel } from "./people.js";

/** @import { Route } from "../kit/route.js" */

/** The pose of a face whose deck file describes it in the user's own words. */
const OWN_POSE = "own";

/**
 * @param {Route} route
 * @param {AbortSignal} left
 */
export function cardScreen({ face: id = "" }, left) {
  const body = redraw(
    el("div", { class: "card-body" }),
    () => [faceOf(id)?.kind, faceOf(id)?.picture],
    () => (faceOf(id) ? [stage(id, left), details(id, left)] : []),
  );
  return follow(el("div", { class: "stack" }, bar(id), body), () => {
    // No other card opens in its place, where the next tap would change the wrong one.
    if (!faceOf(id)) queueMicrotask(() => left.aborted || goInstead({ screen: "faces" }));
  });
}

/** @param {string} id */
function bar(id) {
  /** @type {(way: "previous" | "next", step: number, icon: "left" | "right") => Element} */
  const neighbour = (way, step, icon) => {
    const show = () => {
      const face = deck()?.faces.at((placeOf(id) + step) % (deck()?.faces.length ?? 1))?.id;
      goInstead({ screen: "card", face, reveal: way });
    };
    const element = button(say(`card.${way}`), show, { icon, style: "round" });
    element.dataset.key = way;
    return element;
  };
  const title = follow(heading(""), ({ faces }, title) => {
    title.textContent = say("card.place", { number: placeOf(id) + 1, count: faces.length });
  });
  return el(
    "div",
    { class: "screen-bar" },
    button(say("card.back"), () => go({ screen: "faces" }), { icon: "cards", style: "slim" }),
    title,
    row(neighbour("previous", -1, "left"), neighbour("next", 1, "right")),
  );
}

/**
 * @param {string} id
 * @param {AbortSignal} left
 */
function stage(id, left) {
  if (faceOf(id)?.kind === "photo") return cropper(id, left);
  const stem = faceOf(id)?.kind === "built-in" && faceOf(id)?.grimace;
  return el(
    "div",
    { class: "still rays" },
    cardPicture(id),
    stem && el("p", {}, say(`how.${stem}`)),
    faceOf(id)?.kind !== "unreadable" && !stem && note(say("card.no-crop")),
  );
}

/** @type {(id: string, left: AbortSignal) => HTMLElement} */
function details(id, left) {
  const kind = faceOf(id)?.kind;
  const lastTeam = (deck()?.teams.length ?? 1) - 1;
  const printed = el(
    "div",
    { class: "printed" },
    cardPicture(id),
    cardPicture(id, { small: true, team: Math.min(1, lastTeam) }),
  );
  return el(
    "div",
    { class: "stack" },
    problemList((state) => state.problems.filter(({ faces }) => faces.includes(id)), id),
    panel(
      say("card.printed"),
      el(
        "div",
        { class: "card-summary" },
        printed,
        el(
          "div",
          { class: "stack" },
          textField(nameOf(id)),
          shownIf(
            note(say("faces.names-unprinted")),
            ({ settings }) => !settings["cards.captions"],
          ),
          kind !== "built-in" && pose(id),
        ),
      ),
    ),
    kind === "photo" && el("div", { class: "panel" }, backgrounds(id), brightness(id)),
    kind === "photo" && peoplePanel(id, left),
    (kind === "photo" || kind === "frame") && el("div", { class: "panel" }, finish(id)),
    actions(id),
  );
}

/** @param {string} id */
function finish(id) {
  return choice(
    {
      key: "finish",
      label: say("finish.label"),
      read: () => faceOf(id)?.finish ?? "auto",
      edit: (finish) => ({ kind: "change", face: id, keys: { finish } }),
    },
    options("finish", wordsFor("face.finish")),
  );
}

/**
 * Which grimace the picture shows, by which the check finds look-alikes.
 * @param {string} id
 */
function pose(id) {
  const read = () => faceOf(id)?.grimace ?? (faceOf(id)?.hasPose ? OWN_POSE : "");
  const field = selectField(
    {
      key: "pose",
      label: say("card.pose"),
      read,
      edit: (stem) => ({ kind: "pose", face: id, stem: stem || null }),
    },
    [
      { value: "", label: say("card.pose-none") },
      ...(read() === OWN_POSE ? [{ value: OWN_POSE, label: say("card.pose-own") }] : []),
      ...(deck()?.gallery ?? []).map(({ stem, name }) => ({ value: stem, label: name })),
    ],
  );
  field.querySelector(`[value=${OWN_POSE}]`)?.setAttribute("disabled", "");
  return field;
}

/** @param {string} id */
function actions(id) {
  const style = "slim";
  /** @type {(words: string, step: number, icon: "left" | "right") => Element} */
  const mover = (words, step, icon) =>
    follow(
      button(say(words), () => void move({ kind: "shift", face: id, by: step }), { icon, style }),
      ({ faces }, element) => enable(element, placeOf(id) + step in faces),
    );
  return panel(
    say("card.change"),
    row(
      button(say("card.replace"), () => pickReplacement(id), { icon: "picture", style }),
      button(say("card.booth"), () => go({ screen: "booth", face: id }), { icon: "camera", style }),
      button(say("card.built-in"), () => go({ screen: "gallery", face: id }), {
        icon: "cards",
        style,
      }),
      mover("card.earlier", -1, "left"),
      mover("card.later", 1, "right"),
      button(say("card.remove"), () => remove(id), { icon: "trash", style }),
    ),
  );
}
