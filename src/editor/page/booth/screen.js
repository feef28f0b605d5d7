// The photo booth: the camera's comings and goings, round the stage where the photos are taken.

import { actions } from "../bridge/index.js";
import { button, heading, row } from "../kit/controls.js";
import { deck } from "../kit/deck.js";
import { el, fill } from "../kit/dom.js";
import { PICTURES, add, pick } from "../kit/files.js";
import { historyButton } from "../kit/history.js";
import { drawing } from "../kit/picture.js";
import { go } from "../kit/route.js";
import { say } from "../kit/words.js";
import { closeCamera, nextCamera, openCamera } from "./camera.js";
import { finale } from "./finale.js";
import { firstShot } from "./session.js";
import { hush } from "./sounds.js";
import { stage } from "./stage.js";

/** @import { Route } from "../kit/route.js" */
/** @import { Failure } from "./camera.js" */
/** @import { Shot } from "./session.js" */

/**
 * @param {Route} route
 * @param {AbortSignal} left
 */
export function boothScreen({ face, pose, from }, left) {
  const element = el("div", { class: "booth rays" });
  const leave = () => go(from ?? (face ? { screen: "card", face } : { screen: "faces" }));
  const exit = button(say("booth.leave"), leave, { icon: "close", style: "round" });
  // What was done before the booth is out of sight here, and so is not undone here.
  const onEntering = deck()?.revision;
  const undo = historyButton("undo", () => actions.canUndo() && deck()?.revision !== onEntering);
  const stand = el("div", { class: "booth-scene" });
  element.append(el("div", { class: "booth-bar" }, exit, undo), stand);
  const addInstead = () =>
    pick({ accept: PICTURES, multiple: !face }, (files) => [
      leave(),
      add({ files, replace: face }),
    ]);
  /** Ends the scene, and with it any use of the camera. */
  let scene = new AbortController();

  /** @param {(over: AbortSignal) => HTMLElement} draw */
  function show(draw) {
    const hadFocus = element.isConnected;
    scene.abort();
    scene = new AbortController();
    fill(stand, draw(scene.signal));
    const first = element.querySelector(".shutter") ?? element.querySelector("h1");
    if (hadFocus && first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @type {(pose: Shot | undefined, camera?: string) => Promise<void>} */
  async function start(pose, camera) {
    if (!pose) return show(() => finale(start));
    show(() => message("camera", "asking"));
    const asking = scene.signal;
    const stream = await openCamera(camera);
    if (typeof stream === "string") {
      return asking.aborted
        ? undefined
        : show(() => noCamera(stream, () => start(pose), addInstead));
    }
    const other = await nextCamera(stream);
    if (asking.aborted) return closeCamera(stream);
    show((over) => {
      over.addEventListener("abort", () => closeCamera(stream));
      stream.getVideoTracks()[0].onended = () =>
        show(() => noCamera("absent", () => start(pose), addInstead));
      const swap = other ? (/** @type {Shot} */ pose) => start(pose, other) : undefined;
      return stage({ stream, pose, over, swap, finish: face ? leave : () => start(undefined) });
    });
  }

  left.addEventListener("abort", () => {
    scene.abort();
    hush();
  });
  void start(firstShot(face, pose));
  return element;
}

/**
 * @param {string} emblem
 * @param {string} words
 * @param {HTMLElement} [ways]
 */
function message(emblem, words, ways) {
  const text = el("p", {}, say(`booth.${words}-note`));
  return el(
    "div",
    { class: "message" },
    drawing(emblem),
    heading(say(`booth.${words}`)),
    text,
    ways,
  );
}

/** @type {(failure: Failure, retry: () => unknown, addInstead: () => unknown) => HTMLElement} */
function noCamera(failure, retry, addInstead) {
  const ways = row(
    button(say("booth.retry"), retry, { icon: "again", style: "big" }),
    button(say("faces.add"), addInstead, { icon: "picture", style: "big sun" }),
  );
  return message("player-think", failure, ways);
}
