import { Refusal } from "./refusal.js";

/** Runs tasks in the order given, so many at a time. */
export class Lane {
  /** @type {(() => void)[]} */
  #waiting = [];
  #running = 0;
  #width;

  /** @param {number} width */
  constructor(width) {
    this.#width = width;
  }

  get isIdle() {
    return this.#running === 0;
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   * @param {AbortSignal} [signal] Drops the task, if it has not begun.
   */
  async run(task, signal) {
    if (this.#running < this.#width) this.#running += 1;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(undefined)));
    try {
      if (signal?.aborted) throw new Refusal("cancelled");
      return await task();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running -= 1;
    }
  }
}
