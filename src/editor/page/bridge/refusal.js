/** @import { Problem } from "./protocol.js" */
/** @import { Reason } from "./types.js" */

/** What a command that was not carried out is rejected with. */
export class Refusal extends Error {
  /**
   * @param {Reason} reason
   * @param {Problem[]} [problems]
   * @param {string | null} [file] The picture that was being read when the core crashed.
   */
  constructor(reason, problems = [], file = null) {
    super(problems[0]?.message ?? reason);
    this.reason = reason;
    this.problems = problems;
    this.file = file;
  }
}
