// Which built-in grimace a face of the deck pulls.

/** @import { Face, Pose, State } from "../bridge/protocol.js" */

/**
 * @param {Face} face
 * @param {State} state
 */
export function builtInPulledBy({ pose }, { gallery }) {
  return pose ? gallery.find((builtIn) => spelled(builtIn.pose) === spelled(pose)) : undefined;
}

/** @param {Pose} pose */
function spelled(pose) {
  return JSON.stringify(Object.entries(pose).sort());
}
