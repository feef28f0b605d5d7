// Sends files a few at a time, so that the first card shows early and other commands get a turn.

/** @import { Added, Addition, Problem } from './protocol.js' */

import { current, inTurn, look, publish } from "./link.js";
import { announce } from "./notices.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";

/** A larger file travels alone. */
const ROUND_BYTES = 48 << 20;

/**
 * @param {'add' | 'open'} command
 * @param {Addition} addition
 * @returns {Promise<Added>}
 */
export async function add(command, { files, ...wishes }) {
  /** @type {{admitted: number[], refused: Problem[]}} */
  const { admitted, refused } = await transport.send({
    command: "admit",
    args: { files: files.map(offer) },
  });
  const waiting = admitted.flatMap((position) => files[position] ?? []);
  if (wishes.back !== undefined) waiting.splice(1);

  const batch = `${Date.now()}-${Math.random()}`;
  const total = waiting.length;
  const added = new Set();
  while (waiting.length > 0) {
    const done = total - waiting.length;
    const round = waiting.splice(0, done === 0 ? 1 : fitting(waiting));
    /** @param {number} part @param {number} whole */
    const report = (part, whole) =>
      total === 1
        ? announce({ kind: "progress", command, done: part, total: whole })
        : announce({ kind: "progress", command, done, total });
    report(0, 1);
    const args = { ...(done === 0 && wishes), batch, files: round.map(offer) };
    const answer = await inTurn((seen) => send({ command, args, seen }, round, report));
    for (const face of answer.faces) added.add(answer.state.faces[face]?.id);
    refused.push(...answer.refused);
  }
  const state = current() ?? (await inTurn(look));
  const faces = state.faces.flatMap((face, position) => (added.has(face.id) ? [position] : []));
  return { state, faces, refused };
}

/**
 * If a picture stops the core, the rest are tried again without it.
 *
 * @param {{command: string, args: object, seen: string | undefined}} request
 * @param {File[]} files
 * @param {(done: number, total: number) => void} report
 * @param {string[]} fatal
 * @returns {Promise<Added>}
 */
async function send(request, files, report, fatal = []) {
  try {
    const args = { ...request.args, fatal };
    const answer = await transport.send({ ...request, args }, files, report);
    publish(answer.state);
    return answer;
  } catch (error) {
    const file = error instanceof Refusal ? error.file : null;
    if (file === null || fatal.includes(file)) throw error;
    return send(request, files, report, [...fatal, file]);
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
