// Each PDF: to download, with how to print it, and to leaf through.

import { actions } from "../bridge/index.js";
import { told } from "../kit/commands.js";
import { button, enable, note, row } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el, fill, measure } from "../kit/dom.js";
import { labelled } from "../kit/fields.js";
import { download } from "../kit/files.js";
import { picture } from "../kit/picture.js";
import { problemBox } from "../kit/problems.js";
import { say } from "../kit/words.js";

/** @import { Printout } from "../bridge/protocol.js" */

/** These have buttons of their own. */
const ASIDE = ["quick", "calibration", "worksheet"];

/** @param {AbortSignal} left */
export function printouts(left) {
  const inTheWay = el("div", { class: "problems" });
  const rows = el("ul", { class: "downloads" });
  const { element: viewer, offer } = pageViewer();
  let [asked, listed, asking] = ["", "", new AbortController()];
  left.addEventListener("abort", () => asking.abort());

  follow(rows, async ({ revision }) => {
    if (revision === asked) return;
    asking.abort();
    [asked, asking] = [revision, new AbortController()];
    const documents = await told(actions.documents(asking.signal));
    if (!documents || revision !== asked) return;
    const { printouts, problems } = documents;
    const shown = problems.filter(({ isError, faces }) => isError || faces.length === 0);
    fill(
      inTheWay,
      shown.map((problem) => problemBox(problem)),
    );
    if (JSON.stringify(printouts) === listed) return;
    listed = JSON.stringify(printouts);
    fill(rows, printouts.filter(({ document }) => !ASIDE.includes(document)).map(downloadRow));
    offer(printouts);
  });
  return { inTheWay, list: rows, viewer };
}

/** @param {Printout} printout */
function downloadRow({ document, pages, sides }) {
  const name = say(`document.${document}`);
  const count = say("printing.pages", { count: pages });
  return el(
    "li",
    {},
    el("div", {}, el("strong", {}, name), " · ", count, note(say(`how-to-print.${sides}`))),
    button("PDF", () => download({ kind: "pdf", document }), {
      icon: "download",
      style: "slim",
      name: say("printing.pdf", { name }),
    }),
  );
}

function pageViewer() {
  /** @type {Printout[]} */
  let documents = [];
  let page = 0;
  const chooser = el("select", { onchange: () => turnTo(0) });
  const sheet = el("div", { class: "sheet" }, el("div", { class: "page" }));
  const place = el("span", { "aria-live": "polite" });
  /** @type {(words: string, step: number, icon: "left" | "right") => HTMLElement} */
  const turner = (words, step, icon) =>
    button(say(words), () => turnTo(page + step), { icon, style: "round" });
  const [back, on] = [turner("printing.previous", -1, "left"), turner("printing.next", 1, "right")];
  for (const waiting of [back, on]) enable(waiting, false);

  /** @param {number} wanted */
  function turnTo(wanted) {
    const printout = documents.find(({ document }) => document === chooser.value);
    if (!printout) return;
    const { document, pages, size } = printout;
    const shown = (page = Math.min(wanted, pages - 1));
    place.textContent = say("printing.page", { number: page + 1, count: pages });
    const alt = `${say(`document.${document}`)}, ${place.textContent}`;
    const image = picture("page", () => ({ kind: "page", document, page: shown }), alt);
    fill(sheet, image);
    measure(sheet, { aspect: size[0] / size[1] });
    enable(back, page > 0);
    enable(on, page < pages - 1);
  }

  /** @param {Printout[]} all */
  function offer(all) {
    const chosen = ASIDE.includes(documents[0]?.document) ? "" : chooser.value;
    documents = all;
    const entries = all.map(({ document: value }) =>
      el("option", { value, selected: value === chosen }, say(`document.${value}`)),
    );
    fill(chooser, entries);
    turnTo(chooser.value === chosen ? page : 0);
  }

  const element = el(
    "aside",
    { class: "preview viewer rays", "aria-label": say("printing.preview") },
    labelled({ label: say("printing.preview") }, chooser),
    sheet,
    row(back, place, on),
  );
  return { element, offer };
}
