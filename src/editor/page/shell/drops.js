// Pictures that are dropped or pasted anywhere on the page.

import { el } from "../kit/dom.js";
import { add } from "../kit/files.js";
import { additionOf, entriesBelow } from "../kit/folders.js";
import { drawing } from "../kit/picture.js";
import { go, route } from "../kit/route.js";
import { say } from "../kit/words.js";

export function acceptDrops() {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (!document.querySelector(".drop-veil")) document.body.append(veil());
  });
  addEventListener("drop", async (event) => {
    document.querySelector(".drop-veil")?.remove();
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    receive(additionOf(await dropped(event.dataTransfer)));
  });
  addEventListener("paste", (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    receive({ files });
  });
}

function veil() {
  const leave = () => element.remove();
  /** @type {HTMLElement} */
  const element = el(
    "div",
    { class: "drop-veil", ondragleave: leave, onpointermove: leave },
    drawing("player-cheer"),
    el("p", {}, say("files.drop")),
  );
  return element;
}

/**
 * One picture that is dropped on a single card takes that card's place.
 * @param {import("../bridge/types.js").Addition} addition
 */
function receive({ files, folder }) {
  if (files.length === 0) return;
  const { screen, face } = route();
  const replace = screen === "card" && face && files.length === 1 ? face : undefined;
  if (screen !== "faces" && replace === undefined) go({ screen: "faces" });
  void add({ files, folder, replace });
}

/**
 * Every item is taken before the first wait, after which the browser empties the transfer.
 * @param {DataTransfer} transfer
 */
async function dropped(transfer) {
  const items = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    /** @type {import("../kit/folders.js").Entry[]} */
    const loose = file ? [[file.name, file]] : [];
    return entry?.isDirectory ? entriesBelow(entry) : loose;
  });
  return (await Promise.all(items)).flat();
}
