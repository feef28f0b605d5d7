// Mouse, touch, wheel and keys, as moves and zooms of a picture under a window.

/**
 * Lengths are in heights of the window, and places are taken from its centre.
 * @typedef {object} Handlers
 * @property {(right: number, down: number) => void} move
 * @property {(factor: number, about?: number[]) => void} zoom
 * @property {() => void} release The last finger has lifted.
 */

const KEY_MOVE = 0.02;
const KEY_ZOOM = 1.08;
const SHIFT_TIMES = 5;
/** How many pixels of scrolling double the picture's size. */
const WHEEL_DOUBLING = 500;
const WHEEL_LINE = 30;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM };

/**
 * @param {HTMLElement} surface
 * @param {HTMLElement} window
 * @param {Handlers} handlers
 */
export function trackGestures(surface, window, { move, zoom, release }) {
  /** @type {Map<number, number[]>} */
  const fingers = new Map();
  let isScrolling = false;

  /** @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const { x, y, width, height } = window.getBoundingClientRect();
    return [(clientX - x - width / 2) / height, (clientY - y - height / 2) / height];
  }

  /** The point between the first two fingers, and how far apart they are. */
  function grip() {
    const [[ax, ay], [bx, by] = [ax, ay]] = fingers.values();
    return { x: (ax + bx) / 2, y: (ay + by) / 2, span: Math.hypot(bx - ax, by - ay) };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // One finger beside the card scrolls the page, and two pinch wherever they are.
    isScrolling = event.pointerType === "touch" && event.target === surface && fingers.size === 0;
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, placeOf(event));
  });
  surface.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, placeOf(event));
    const after = grip();
    if (isScrolling) return;
    if (before.span > 0 && after.span > 0) zoom(after.span / before.span, [before.x, before.y]);
    move(after.x - before.x, after.y - before.y);
  });
  surface.addEventListener("touchmove", (event) => isScrolling || event.preventDefault(), {
    passive: false,
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(end, ({ pointerId }) => {
      if (fingers.delete(pointerId) && fingers.size === 0) release();
    });
  }
  surface.addEventListener(
    "wheel",
    (event) => {
      // The wheel scrolls on past a photo that has not been taken hold of. Ctrl is a touchpad's pinch.
      if (!event.ctrlKey && document.activeElement !== surface) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
      zoom(2 ** (-pixels / WHEEL_DOUBLING), placeOf(event));
    },
    { passive: false },
  );
  surface.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = KEY_MOVE * (event.shiftKey ? SHIFT_TIMES : 1);
    if (event.key in ARROWS) move(ARROWS[event.key][0] * step, ARROWS[event.key][1] * step);
    else if (event.key in ZOOMS) zoom(ZOOMS[event.key]);
    else return;
    event.preventDefault();
  });
  return { isHeld: () => fingers.size > 0 };
}
