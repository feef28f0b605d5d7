// Mends a person's outline. The card is the core's, with the whole photo as a ghost over it.

import { edit } from "../kit/commands.js";
import { button, enable, note, row } from "../kit/controls.js";
import { faceOf, follow } from "../kit/deck.js";
import { el, freshId, measure, shape } from "../kit/dom.js";
import { labelled, slider, tile } from "../kit/fields.js";
import { icon } from "../kit/icons.js";
import { cardPicture, picture } from "../kit/picture.js";
import { say } from "../kit/words.js";

/** @import { FaceId } from "../bridge/protocol.js" */

/** The brush's radius, in widths of the card's window. */
const RADIUS = { min: 0.015, max: 0.14, step: 0.005, value: 0.05 };
/** A stroke gets a new point once it has moved by this share of its radius. */
const SPACING = 0.5;
/** How far an arrow key moves the brush, in widths of the window. */
const KEY_STEP = 0.025;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A caption or a copier's border would move the photo in its window. */
const BARE = { "cards.captions": false, "print.ink": "full" };

/** @param {FaceId} face */
export function brush(face) {
  const name = freshId();
  const paints = ["keep", "remove"].map((value) =>
    el("input", { type: "radio", name, value, checked: value === "keep" }),
  );
  const tools = paints.map((input) => tile(input, { label: say(`brush.${input.value}`) }));
  const size = slider(RADIUS);
  const paint = () => paints.find((input) => input.checked)?.value ?? "keep";
  const clear = button(
    say("brush.clear"),
    () => edit({ kind: "change", face, keys: { strokes: null } }),
    { icon: "again", style: "slim" },
  );
  return el(
    "details",
    { class: "more brush" },
    el("summary", {}, icon("right"), say("brush.title")),
    el(
      "div",
      { class: "stack" },
      note(say("brush.help")),
      el("fieldset", { "aria-label": say("brush.title") }, el("div", { class: "tiles" }, tools)),
      canvas(face, paint, () => size.valueAsNumber),
      labelled({ label: say("brush.size") }, size),
      row(follow(clear, () => enable(clear, Boolean(faceOf(face)?.hasStrokes)))),
    ),
  );
}

/** @type {(face: FaceId, paint: () => string, radius: () => number) => HTMLElement} */
function canvas(face, paint, radius) {
  const ghost = picture("ghost", () => {
    const shown = faceOf(face);
    return shown && { kind: "photo", face, rotate: shown.rotate };
  });
  const [trails, cursor] = [shape("svg"), shape("circle", { class: "cursor" })];
  const window = el(
    "div",
    { class: "window", tabindex: 0, role: "application", "aria-label": say("brush.keys") },
    ghost,
    trails,
  );
  trails.append(cursor);
  /** Where the brush is, in the window's pixels. */
  let spot = [0, 0];
  /** @type {{ points: number[][], trail: SVGPolylineElement } | undefined} */
  let stroke;

  /** @param {number[]} to */
  function move(to) {
    const reach = radius() * window.clientWidth;
    spot = [clamp(to[0], window.clientWidth), clamp(to[1], window.clientHeight)];
    const place = { cx: spot[0], cy: spot[1], r: reach };
    for (const [key, value] of Object.entries(place)) cursor.setAttribute(key, String(value));
    const [x, y] = stroke?.points.at(-1) ?? [Infinity, Infinity];
    if (!stroke || Math.hypot(spot[0] - x, spot[1] - y) < SPACING * reach) return;
    stroke.points.push(spot);
    stroke.trail.setAttribute("points", [stroke.points[0], ...stroke.points].join(" "));
  }

  function begin() {
    const width = 2 * radius() * window.clientWidth;
    stroke = { points: [], trail: shape("polyline", { class: paint(), "stroke-width": width }) };
    trails.prepend(stroke.trail);
    move(spot);
  }

  /** A second finger makes a pinch of what began as a stroke. */
  function abandon() {
    stroke?.trail.remove();
    stroke = undefined;
  }

  async function end() {
    const [done, shown] = [stroke, faceOf(face)];
    stroke = undefined;
    if (!done || !shown?.crop) return;
    const [left, top, width, height] = shown.crop;
    const points = done.points.map(([x, y]) => [
      left + (x / window.clientWidth) * width,
      top + (y / window.clientHeight) * height,
    ]);
    const drawn = { paint: paint(), radius: radius() * width, points };
    await edit({ kind: "brush", face, picture: shown.picture, stroke: drawn });
    done.trail.remove();
  }

  /** @param {PointerEvent} event */
  function point({ isPrimary, clientX, clientY }) {
    const { left, top } = window.getBoundingClientRect();
    if (isPrimary) move([clientX - left, clientY - top]);
  }

  window.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return abandon();
    window.setPointerCapture(event.pointerId);
    point(event);
    begin();
  });
  window.addEventListener("pointermove", point);
  window.addEventListener("pointercancel", abandon);
  window.addEventListener("lostpointercapture", end);
  window.addEventListener("focus", () => {
    if (!stroke) move([window.clientWidth / 2, window.clientHeight / 2]);
  });
  window.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key]?.map((way) => way * KEY_STEP * window.clientWidth);
    if (step) move([spot[0] + step[0], spot[1] + step[1]]);
    else if (event.key !== " ") return;
    else if (!stroke) begin();
    event.preventDefault();
  });
  window.addEventListener("keyup", (event) => event.key === " " && end());

  const element = el("div", { class: "brush-card" }, cardPicture(face, { with: BARE }), window);
  return follow(element, () => {
    const [left, top, width, height] = faceOf(face)?.crop ?? [0, 0, 1, 1];
    measure(ghost, { left, top, width, height });
  });
}

/** @type {(value: number, most: number) => number} */
function clamp(value, most) {
  return Math.min(most, Math.max(0, value));
}
