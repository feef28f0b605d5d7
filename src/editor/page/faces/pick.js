// The best of a pile of photos, ticked. Any tick can be changed before the others are set aside.

import { actions } from "../bridge/index.js";
import { edit, told } from "../kit/commands.js";
import { button, enable, heading, row } from "../kit/controls.js";
import { faceOf, redraw } from "../kit/deck.js";
import { el, fill } from "../kit/dom.js";
import { tile, tileGroup } from "../kit/fields.js";
import { UNDOING } from "../kit/history.js";
import { post } from "../kit/notices.js";
import { cardPicture } from "../kit/picture.js";
import { go, goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";

/** @import { Candidate } from "../bridge/protocol.js" */
/** @import { Route } from "../kit/route.js" */

/** The places of the ticks that the user has changed, in order, for as long as the deck stays. */
let changed = { revision: "", places: /** @type {number[]} */ ([]) };

/** @type {(route: Route, left: AbortSignal) => HTMLElement} */
export function pickScreen({ count = 0 }, left) {
  const body = redraw(
    el("div"),
    ({ revision }) => revision,
    (revision) => {
      if (revision !== changed.revision) changed = { revision, places: [] };
      const list = el(
        "div",
        { class: "stack" },
        el("progress", { "aria-label": say("pick.title") }),
      );
      void told(actions.pick(count, left)).then((pile) => fill(list, pile && ballot(pile, left)));
      return [list];
    },
  );
  const back = () => go({ screen: "faces" });
  const bar = el(
    "div",
    { class: "screen-bar" },
    button(say("card.back"), back, { icon: "left", style: "slim" }),
    heading(say("pick.title")),
  );
  return el("div", { class: "stack" }, bar, body);
}

/** @type {(pile: Candidate[], left: AbortSignal) => HTMLElement[]} */
function ballot(pile, left) {
  const ticks = pile.map(({ flaw }) => el("input", { type: "checkbox", checked: !flaw }));
  const tiles = pile.map(({ face, flaw }, place) =>
    tile(ticks[place], {
      label: faceOf(face)?.name ?? "",
      note: flaw ?? undefined,
      picture: cardPicture(face),
    }),
  );

  async function keepTicked() {
    const faces = pile.filter((_, place) => !ticks[place].checked).map(({ face }) => face);
    const outcome = await edit({ kind: "set-aside", faces });
    if (!outcome) return;
    post("removed", "passing", el("p", {}, say("pick.done", { count: outcome.removed.length })));
    if (!left.aborted) goInstead({ screen: "faces" });
  }

  const keep = button("", keepTicked, { icon: "tick", style: "big sun" });
  const update = () => {
    const count = ticks.filter((tick) => tick.checked).length;
    keep.querySelector("span")?.replaceChildren(say("pick.keep", { count }));
    enable(keep, count > 0);
  };
  const group = tileGroup(
    { label: say("pick.lead"), note: say("pick.lead-note") },
    tiles,
    "gallery",
  );
  const flip = (/** @type {number} */ place) => (ticks[place].checked = !ticks[place].checked);
  const undoTheTick = (/** @type {Event} */ undoing) => {
    const place = group.isConnected ? changed.places.pop() : undefined;
    if (place === undefined) return;
    undoing.preventDefault();
    flip(place);
    update();
  };
  changed.places.forEach(flip);
  ticks.forEach((tick, place) => (tick.oninput = () => changed.places.push(place)));
  addEventListener(UNDOING, undoTheTick, { signal: left });
  group.addEventListener("change", update);
  update();
  return [group, row(keep)];
}
