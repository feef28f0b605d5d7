// One card: its picture, its name, its finish, and its place in the deck.

import { button, enable, heading, note, panel, row } from "../kit/controls.js";
import { deck, follow, position, redraw } from "../kit/deck.js";
import { el } from "../kit/dom.js";
import { change, faceOf, move, nameOf, remove } from "../kit/face-edits.js";
import { choice, options, selectField, textField } from "../kit/fields.js";
import { cardPicture } from "../kit/picture.js";
import { builtInPulledBy } from "../kit/poses.js";
import { pickReplacement, problemList } from "../kit/problems.js";
import { go, goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";
import { cropper } from "./cropper.js";
import { peoplePanel } from "./people.js";

/** @import { Finish, State } from "../bridge/protocol.js" */
/** @import { Route } from "../kit/route.js" */

/** The pose of a face whose deck file describes it in the user's own words. */
const OWN_POSE = "own";

/**
 * @param {Route} route
 * @param {AbortSignal} left
 */
export function cardScreen({ face: id = "" }, left) {
  let place = position(id);
  const body = redraw(
    el("div", { class: "card-body" }),
    () => [faceOf(id)?.kind, faceOf(id)?.file],
    () => (faceOf(id) ? [stage(id, left), details(id)] : []),
  );
  return follow(el("div", { class: "stack" }, bar(id), body), ({ faces }) => {
    if (faceOf(id)) return void (place = position(id));
    // It was replaced or removed: show whichever face has its place now.
    const face = faces[place]?.id;
    queueMicrotask(() => left.aborted || goInstead({ screen: face ? "card" : "faces", face }));
  });
}

/** @param {string} id */
function bar(id) {
  /** @type {(way: "previous" | "next", step: number, icon: "left" | "right") => Element} */
  const neighbour = (way, step, icon) => {
    const show = () => {
      const face = deck()?.faces.at((position(id) + step) % (deck()?.faces.length ?? 1))?.id;
      goInstead({ screen: "card", face, reveal: way });
    };
    const element = button(say(`card.${way}`), show, { icon, style: "round" });
    element.dataset.key = way;
    return element;
  };
  const title = follow(heading(""), ({ faces }, title) => {
    title.textContent = say("card.place", { number: position(id) + 1, count: faces.length });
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
  const stem = faceOf(id)?.stem;
  return el(
    "div",
    { class: "still rays" },
    cardPicture(id),
    stem && el("p", {}, say(`how.${stem}`)),
    faceOf(id)?.kind !== "unreadable" && !stem && note(say("card.no-crop")),
  );
}

/** @param {string} id */
function details(id) {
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
    problemList(() => faceOf(id)?.problems ?? [], id),
    panel(
      say("card.printed"),
      el(
        "div",
        { class: "card-summary" },
        printed,
        el("div", { class: "stack" }, textField(nameOf(id)), kind !== "built-in" && pose(id)),
      ),
    ),
    kind === "photo" && peoplePanel(id),
    (kind === "photo" || kind === "frame") && el("div", { class: "panel" }, finish(id)),
    actions(id),
  );
}

/** @param {string} id */
function finish(id) {
  const binding = {
    key: "finish",
    label: say("finish.label"),
    read: () => faceOf(id)?.finish ?? "auto",
    write: (/** @type {Finish} */ finish) => change(id, { finish }),
  };
  return choice(binding, options("finish", ["auto", "photo", "drawing", "none"]));
}

/**
 * Which grimace the picture shows, by which the check finds look-alikes.
 * @param {string} id
 */
function pose(id) {
  const gallery = deck()?.gallery ?? [];
  const read = (/** @type {State} */ state) => {
    const face = faceOf(id);
    return face?.pose ? (builtInPulledBy(face, state)?.stem ?? OWN_POSE) : "";
  };
  const write = async (/** @type {string} */ stem) =>
    stem === OWN_POSE ||
    change(id, { pose: gallery.find((builtIn) => builtIn.stem === stem)?.pose ?? null });
  const state = deck();
  const hasOwn = state && read(state) === OWN_POSE;
  return selectField({ key: "pose", label: say("card.pose"), read, write }, [
    { value: "", label: say("card.pose-none") },
    ...(hasOwn ? [{ value: OWN_POSE, label: say("card.pose-own") }] : []),
    ...gallery.map(({ stem, name }) => ({ value: stem, label: name })),
  ]);
}

/** @param {string} id */
function actions(id) {
  const style = "slim";
  /** @type {(words: string, step: number, icon: "left" | "right") => Element} */
  const mover = (words, step, icon) =>
    follow(
      button(say(words), () => move(id, position(id) + step), { icon, style }),
      ({ faces }, element) => enable(element, position(id) + step in faces),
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
