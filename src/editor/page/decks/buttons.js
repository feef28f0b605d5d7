// Whole decks come and go: saved, opened, removed and wiped.

import { actions } from "../bridge/index.js";
import { told } from "../kit/commands.js";
import { button } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { download, pick } from "../kit/files.js";
import { entriesOf, zipOfFolder } from "../kit/folders.js";
import { post } from "../kit/notices.js";
import { forgetPictures } from "../kit/picture.js";
import { ask } from "../kit/question.js";
import { go, goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";

const style = "slim";

export function saveButton() {
  const save = button(say("keep.save"), () => download({ kind: "deck" }), { icon: "save", style });
  return Object.assign(save, { title: say("keep.save-note") });
}

export function openButton() {
  const choose = () => pick({ accept: ".zip,application/zip" }, ([zip]) => open(zip));
  return button(say("keep.open"), choose, { icon: "cards", style });
}

export function openFolderButton() {
  const choose = () =>
    pick({ webkitdirectory: true }, async (all) => open(await zipOfFolder(entriesOf(all))));
  return button(say("keep.open-folder"), choose, { icon: "folder", style });
}

export function wipeButton() {
  async function wipe() {
    if (!(await told(actions.wipe()))) return;
    forgetPictures();
    goInstead({ screen: "faces" });
    post("wiped", "passing", el("p", {}, say("keep.wiped")));
  }
  const askFirst = () => confirm(say("keep.wipe-question"), "keep.wipe", wipe);
  return button(say("keep.wipe"), askFirst, { icon: "trash", style });
}

/** @type {(id: string, name: string, then: () => unknown) => void} */
export function confirmRemoval(id, name, then) {
  const remove = () => told(actions.removeDeck(id)).then(then);
  confirm(say("decks.remove-question", { name }), "decks.remove", remove);
}

/** @param {File} zip */
async function open(zip) {
  go({ screen: "faces" });
  await told(actions.add({ files: [zip] }, "open"));
}

/**
 * For what cannot be undone.
 * @param {string} question
 * @param {string} words The key of the other words, without its last part.
 * @param {() => Promise<unknown>} carryOut
 */
function confirm(question, words, carryOut) {
  ask(question, say("keep.wipe-note"), [
    [say(`${words}-no`), () => {}],
    [say(`${words}-yes`), carryOut, { icon: "trash", style: "red" }],
  ]);
}
