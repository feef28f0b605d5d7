// What goes wrong with the editor itself: a lost server, full storage, a core that stopped.

import { saveButton } from "../decks/buttons.js";
import { el, fill } from "../kit/dom.js";
import { post } from "../kit/notices.js";
import { say } from "../kit/words.js";
import { unfiled } from "./header.js";

/** @import { Notice } from "../bridge/types.js" */

/** Says what is wrong for as long as it is. */
export const warningBoard = el("div", { class: "warning-board", role: "alert" });

/** @param {Notice} notice */
export function warnOf(notice) {
  if (notice.kind === "connection") {
    fill(warningBoard, !notice.connected && el("p", {}, say("warning.gone")));
  } else if (notice.kind === "storage") {
    const { status, elsewhere: name } = notice;
    const words = name ? "elsewhere" : status === "full" ? "full" : "refused";
    const warning = el("p", {}, say(`warning.${words}`, { name: name ?? "" }));
    fill(warningBoard, status !== "kept" && [warning, !name && saveButton()]);
  } else if (notice.kind === "filed") {
    unfiled.hidden = notice.isFiled;
  } else if (notice.kind === "restart" && !notice.file) {
    // A file that stopped the core is named with the others that were left out.
    post("restart", "bad", el("p", {}, say("warning.restart")));
  } else if (notice.kind === "state" && notice.cause === "outside") {
    post("outside", "passing", el("p", {}, say("warning.outside")));
  }
}
