// The face to copy beside the live picture. One key or tap counts down, and the same one keeps.

import { button, heading } from "../kit/controls.js";
import { deck, faceOf, follow } from "../kit/deck.js";
import { el, fill } from "../kit/dom.js";
import { save } from "../kit/files.js";
import { UNDOING } from "../kit/history.js";
import { icon } from "../kit/icons.js";
import { announce } from "../kit/notices.js";
import { modelPicture } from "../kit/picture.js";
import { ask } from "../kit/question.js";
import { hasTouch, language, say } from "../kit/words.js";
import { takeStill } from "./camera.js";
import { fileOf, keep, replacedBy, shotAfter } from "./session.js";
import { hush, play, soundIsOn, speak, toggleSound } from "./sounds.js";
import { strip } from "./strip.js";

/** @import { Still } from "./camera.js" */
/** @import { Shot } from "./session.js" */

const COUNT_FROM = 3;
const BEAT_MS = 900;
/** The shutter is deaf for this long after a photo is kept, so that a double tap is one. */
const DEAF_MS = 600;
/** With those that a slide clicker sends. */
const ON_KEYS = [" ", "Enter", "PageDown"];
const BACK_KEYS = ["Backspace", "ArrowLeft", "PageUp"];

/**
 * @param {object} parts
 * @param {MediaStream} parts.stream
 * @param {Shot} parts.pose The first to pull.
 * @param {AbortSignal} parts.over
 * @param {((pose: Shot) => unknown) | undefined} parts.swap Goes on with another camera.
 * @param {() => unknown} parts.finish
 */
export function stage({ stream, pose, over, swap, finish }) {
  const video = el("video", { autoplay: true, playsinline: true, "aria-hidden": "true" });
  const canvas = el("canvas");
  const [title, how] = [heading(""), el("p", { class: "how" })];
  const [model, count] = [el("div", { class: "model" }), el("div", { class: "count" })];
  const effect = el("p", { class: "effect" });
  const rescue = button(say("booth.rescue"), () => still && save(fileOf(pose, still)), {
    icon: "download",
    style: "slim",
  });
  const shutter = el("button", { type: "button", class: "button shutter", onclick: goOn });
  const other = el("button", { type: "button", class: "button big other", onclick: goAside });
  const keys = !hasTouch() && el("p", {}, say("booth.keys"));
  const poses = strip(offer);
  const live = el(
    "div",
    { class: "live", onclick: goOn },
    el("div", { class: "window" }, video, canvas),
    el("div", { class: "card-frame" }),
    count,
  );
  const element = el(
    "div",
    { class: "booth-stage" },
    el("div", { class: "booth-words" }, title, how, effect),
    el("div", { class: "booth-pictures" }, el("div", {}, model, live)),
    el("div", { class: "booth-buttons" }, shutter, other, rescue, keys),
    el("div", { class: "booth-tools" }, soundButton(), swap && swapButton(() => swap(pose))),
    poses.element,
  );

  /** @type {Still | undefined} */
  let still;
  let [timer, keptAt] = [0, -Infinity];

  /** @param {"ready" | "counting" | "taken" | "keeping"} phase */
  function enter(phase) {
    clearTimeout(timer);
    element.dataset.phase = phase;
    shutter.setAttribute("aria-busy", String(phase === "keeping"));
    rescue.hidden = true;
    if (phase === "keeping") return;
    fill(count);
    fill(shutter, icon(phase === "taken" ? "tick" : "camera"), say(`booth.${phase}`));
    fill(other, icon(phase === "ready" ? "right" : "again"), say(`booth.${phase}-other`));
  }

  /** @param {Shot | undefined} next */
  function offer(next) {
    if (element.dataset.phase === "keeping") return;
    askAboutTheStill();
    if (!next) return void finish();
    pose = { ...next, retaken: pose.retaken };
    title.textContent = pose.name;
    how.textContent = say(`how.${pose.stem}`);
    fill(model, modelPicture(pose.stem));
    poses.mark(pose.stem);
    enter("ready");
    tellEffect();
    announce(`${pose.name}. ${how.textContent}`);
    speak(`${pose.name}. ${how.textContent}`, language());
  }

  /** @param {number} number */
  async function countDown(number) {
    if (number > 0) {
      fill(count, el("span", {}, String(number)));
      announce(String(number));
      play("count");
      timer = setTimeout(countDown, BEAT_MS, number - 1);
      return;
    }
    play("shutter");
    const taken = await takeStill(video, canvas);
    if (element.dataset.phase !== "counting") return;
    still = taken;
    enter(still ? "taken" : "ready");
    announce(say("booth.question"));
  }

  /** Says beforehand if the photo would do more than fill a gap. */
  function tellEffect() {
    const state = deck();
    const [isFull, count] = [state?.missing === 0, (state?.faces.length ?? 0) + 1];
    const drawing = faceOf(state?.gallery.find(({ stem }) => stem === pose.stem)?.face);
    const replaced = replacedBy(pose) ?? (isFull && drawing);
    if (replaced) fill(effect, say("booth.replaces", { name: replaced.name }));
    else fill(effect, isFull && say("booth.grows", { count }));
  }

  function goOn() {
    const { phase } = element.dataset;
    if (phase === "taken" && still) void keepAndGoOn(still);
    else if (phase === "ready" && performance.now() - keptAt > DEAF_MS) {
      hush();
      enter("counting");
      void countDown(COUNT_FROM);
    }
  }

  /** The still stays on show until the deck has it. @param {Still} taken */
  async function keepAndGoOn(taken) {
    keptAt = performance.now();
    enter("keeping");
    const isKept = await keep(pose, taken);
    if (over.aborted) return;
    enter("taken");
    rescue.hidden = isKept;
    if (!isKept) return;
    still = undefined;
    play("kept");
    if (pose.retaken) void finish();
    else offer(shotAfter(pose));
  }

  function goAside() {
    if (element.dataset.phase !== "ready") return retake();
    offer(shotAfter(pose));
  }

  function retake() {
    if (element.dataset.phase === "keeping") return;
    still = undefined;
    enter("ready");
    shutter.focus({ preventScroll: true });
  }

  /** The newest thing to take back is the photo on show. @param {Event} undoing */
  function undoTheShot(undoing) {
    if (!["counting", "taken"].includes(element.dataset.phase ?? "")) return;
    undoing.preventDefault();
    retake();
  }

  /** However the stage moves on, a photo that is on show is not lost unasked. */
  function askAboutTheStill() {
    const [shot, taken] = [pose, still];
    still = undefined;
    if (!taken || element.dataset.phase === "keeping") return;
    // The space bar then keeps the photo, and afterwards is the shutter's again.
    shutter.focus({ preventScroll: true });
    ask(say("booth.unkept"), undefined, [
      [say("booth.taken"), () => keep(shot, taken), { icon: "tick", style: "sun" }],
      [say("booth.discard"), () => {}],
    ]);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, target } = event;
    const isOnButton = target instanceof HTMLButtonElement && target !== shutter;
    const isInDialog = target instanceof Element && target.closest("dialog");
    if (event.ctrlKey || event.metaKey || event.altKey || isInDialog) return;
    if (ON_KEYS.includes(key) && !isOnButton) void (event.repeat || goOn());
    else if (BACK_KEYS.includes(key) || (key === "Escape" && !still)) retake();
    else if (key === "ArrowRight" && element.dataset.phase === "ready") goAside();
    else return;
    event.preventDefault();
  }

  // After a tap on anything else, even on Undo, the space bar is still the shutter's.
  addEventListener("click", ({ detail }) => detail && shutter.focus({ preventScroll: true }), {
    signal: over,
  });
  addEventListener("beforeunload", (event) => still && event.preventDefault(), { signal: over });
  addEventListener("keydown", press, { signal: over });
  addEventListener(UNDOING, undoTheShot, { signal: over });
  over.addEventListener("abort", askAboutTheStill);
  over.addEventListener("abort", () => clearTimeout(timer));
  Object.assign(video, { muted: true, srcObject: stream });
  const { facingMode } = stream.getVideoTracks()[0].getSettings();
  video.classList.toggle("mirrored", facingMode !== "environment");
  offer(pose);
  return follow(element, tellEffect);
}

function soundButton() {
  const show = () => {
    element.setAttribute("aria-pressed", String(soundIsOn()));
    fill(element, icon(soundIsOn() ? "sound" : "mute"));
  };
  const element = button(say("booth.sound"), () => [toggleSound(), show()], { style: "round" });
  show();
  return element;
}

/** @param {() => unknown} swap */
function swapButton(swap) {
  return button(say("booth.swap"), swap, { icon: "swap", style: "round" });
}
