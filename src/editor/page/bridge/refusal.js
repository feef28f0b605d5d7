/** @import { Problem, Reason } from './protocol.js' */

/** What a command that was not carried out is rejected with. */
export class Refusal extends Error {
  /**
   * @param {Reason} reason
   * @param {Problem[]} [problems]
   */
  constructor(reason, problems = []) {
    super(problems[0]?.message ?? reason);
    this.reason = reason;
    this.problems = problems;
  }
}
