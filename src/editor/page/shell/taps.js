// A double tap is one tap. The first often moves something else under the finger, such as the next
// card's ×, and the second was never meant for that.

const SECOND_TAP_MS = 500;
const SAME_SPOT_PIXELS = 24;

export function ignoreSecondTaps() {
  /** @type {{ event: MouseEvent, control: unknown } | undefined} */
  let last;
  const judge = (/** @type {MouseEvent} */ event) => {
    // A click from the keyboard or a screen reader has no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = controlAt(event.target);
    if (last && isEcho(event, last.event) && control !== last.control) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, control };
  };
  addEventListener("click", judge, { capture: true });
}

/** @type {(second: MouseEvent, first: MouseEvent) => boolean} */
function isEcho(second, first) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < SECOND_TAP_MS && distance < SAME_SPOT_PIXELS;
}

/** A button that is drawn anew, such as "Next card", is still the same one. @param {Element} target */
function controlAt(target) {
  const button = target.closest("button");
  return button?.dataset.key ?? button ?? target.closest("label")?.control ?? target;
}
