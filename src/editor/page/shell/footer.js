// Where the deck is kept. In a browser, also saving it, opening one, and wiping it.

import { actions, home } from "../bridge/index.js";
import { told } from "../kit/commands.js";
import { button, note, row } from "../kit/controls.js";
import { follow } from "../kit/deck.js";
import { el, freshId } from "../kit/dom.js";
import { download, pick } from "../kit/files.js";
import { forgetPictures } from "../kit/picture.js";
import { post, withdrawAll } from "../kit/notices.js";
import { goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";

export function footer() {
  if (home === "folder") {
    const where = follow(note(""), ({ folder }, element) => {
      element.textContent = say("keep.in-folder", { folder: folder ?? "" });
    });
    return el("footer", {}, where);
  }
  return el(
    "footer",
    {},
    note(say("keep.in-browser")),
    row(
      saveButton(),
      button(say("keep.open"), openDeck, { icon: "folder", style: "slim" }),
      button(say("keep.wipe"), confirmWipe, { icon: "trash", style: "slim" }),
    ),
  );
}

export function saveButton() {
  const save = () => download({ kind: "deck" });
  return button(say("keep.save"), save, { icon: "download", style: "slim" });
}

function openDeck() {
  pick({ accept: ".zip" }, async ([file]) => {
    goInstead({ screen: "faces" });
    await told(actions.add({ files: [file] }, "open"));
  });
}

/** The one change that cannot be undone. */
function confirmWipe() {
  const id = freshId();
  const wipe = async () => {
    const wiped = await told(actions.wipe());
    dialog.close();
    if (!wiped) return;
    forgetPictures();
    withdrawAll();
    goInstead({ screen: "faces" });
    post("wiped", "passing", el("p", {}, say("keep.wiped")));
  };
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "panel", "aria-labelledby": id, onclose: () => dialog.remove() },
    el("h2", { id }, say("keep.wipe-question")),
    el("p", {}, say("keep.wipe-note")),
    row(
      button(say("keep.wipe-no"), () => dialog.close()),
      button(say("keep.wipe-yes"), wipe, { icon: "trash", style: "red" }),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
