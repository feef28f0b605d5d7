import { setTimeout as pause } from "node:timers/promises";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
const POLL_MS = 100;

/**
 * Repeats a check until it passes.
 * @template T
 * @param {() => T} check
 * @returns {Promise<Awaited<T>>}
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(POLL_MS);
    }
  }
}
