// Sends an addition's files a few at a time, so that the first card shows early.

/** @import { Request } from "./protocol.js" */
/** @import { Action, Addition, OnProgress, Report } from "./types.js" */

import { advance } from "./line.js";
import { inTurn, valueOf } from "./link.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";

/** A larger file travels alone. */
const ROUND_BYTES = 48 << 20;

/**
 * Stops early if the action is cancelled. If the core stops after the first file, the rest are
 * reported as unsent.
 * @param {Action} action
 * @param {Addition} addition
 * @param {() => string | undefined} seen
 * @returns {Promise<Report>}
 */
export async function upload(action, addition, seen) {
  const { files, ...wishes } = addition;
  const { admitted, refused } = wishes.folder
    ? { admitted: [...files.keys()], refused: [] }
    : valueOf(
        "admission",
        await transport.send({ command: "admit", args: { files: files.map(offer) } }),
      );
  const unsent = (action.unsent = admitted.flatMap((position) => files[position] ?? []));
  if (wishes.back !== undefined) unsent.splice(1);

  const [total, command] = [unsent.length, action.command === "open" ? "open" : "add"];
  /** @type {Report} */
  const report = { addition, faces: [], replaced: [], refused, unsent, unsure: [] };
  while (unsent.length > 0 && !action.isCancelled) {
    const done = total - unsent.length;
    const round = unsent.slice(0, wishes.folder ? total : done === 0 ? 1 : fitting(unsent));
    /** @type {OnProgress} */
    const onProgress = (part, whole) =>
      advance(action, done + (round.length * part) / whole, total);
    onProgress(0, 1);
    const args = { ...(done === 0 && wishes), files: round.map(offer), fatal: [] };
    const request = /** @type {Request & { command: "add" }} */ ({
      command,
      args,
      action: action.id,
    });
    try {
      const outcome = await send(request, { seen, files: round, onProgress });
      report.faces.push(...outcome.faces);
      report.replaced.push(...outcome.removed);
      refused.push(...outcome.refused);
    } catch (error) {
      if (!(error instanceof Refusal) || (done === 0 && error.reason !== "gone")) throw error;
      // The program may have saved them before it stopped.
      if (error.reason === "gone") report.unsure = unsent.splice(0, round.length);
      refused.push(...error.problems);
      break;
    }
    unsent.splice(0, round.length);
  }
  return report;
}

/**
 * If a picture stops the core, the rest are tried again without it.
 * @param {Request & { command: "add" }} request
 * @param {Parameters<typeof inTurn>[1]} options
 */
async function send(request, options) {
  for (;;) {
    try {
      return valueOf("outcome", await inTurn(request, options));
    } catch (error) {
      const file = error instanceof Refusal ? error.file : null;
      if (file === null || request.args.fatal.includes(file)) throw error;
      request.args.fatal.push(file);
    }
  }
}

/** How many of the first files go together. @param {File[]} files */
function fitting(files) {
  let bytes = 0;
  const fit = files
    .slice(0, transport.filesAtOnce)
    .filter((it) => (bytes += it.size) <= ROUND_BYTES);
  return Math.max(fit.length, 1);
}

/** @param {File} file */
function offer({ name, size }) {
  return { name, size };
}
