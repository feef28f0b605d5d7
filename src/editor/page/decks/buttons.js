// Whole decks come and go: saved, opened, removed and wiped.

import { actions, shelf } from "../bridge/index.js";
import { told } from "../kit/commands.js";
import { button } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { download, pick } from "../kit/files.js";
import { additionOf, entriesOf } from "../kit/folders.js";
import { post, withdraw } from "../kit/notices.js";
import { forgetPictures } from "../kit/picture.js";
import { ask } from "../kit/question.js";
import { go, goInstead } from "../kit/route.js";
import { say } from "../kit/words.js";

const style = "slim";

export function saveButton() {
  const save = () => download({ kind: "deck" }, askIfItCame);
  return button(say("keep.save"), save, { icon: "save", style });
}

/** Only the user can tell that the file was not cancelled. */
function askIfItCame() {
  const mark = shelf?.filing();
  const confirm = () => mark?.().then(() => withdraw("printing"));
  return { buttons: [mark && button(say("keep.filed"), confirm, { icon: "tick", style })] };
}

export function openButton() {
  const choose = () => pick({ accept: ".zip,application/zip" }, (files) => open({ files }));
  return button(say("keep.open"), choose, { icon: "cards", style });
}

export function openFolderButton() {
  const choose = () =>
    pick({ webkitdirectory: true }, (all) => open(additionOf(entriesOf(all), true)));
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

/** @param {import("../bridge/types.js").Addition} saved */
async function open(saved) {
  go({ screen: "faces" });
  await told(actions.add(saved, "open"));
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
