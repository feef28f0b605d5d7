// Clocks that run inside the page, so that the test driver's own delays are not counted.

import { readFileSync } from "node:fs";
import { BROWSER_LOCALE, launch } from "../../tests/browser/support/program.js";

/** @import { Browser, Page } from "../../tests/browser/node_modules/playwright-core/index.js" */

export const OWN_CARDS = ".face:not([data-kind=built-in]) img";
const PATIENCE_MS = 600_000;

/**
 * Gives `use` a new browser, with a window that holds 18 cards.
 * @template Result
 * @param {(page: Page, browser: Browser) => Promise<Result>} use
 */
export async function inBrowser(use) {
  const browser = await launch();
  try {
    const viewport = { width: 1280, height: 1500 };
    const page = await browser.newPage({
      viewport,
      locale: BROWSER_LOCALE,
      reducedMotion: "reduce",
    });
    page.setDefaultTimeout(PATIENCE_MS);
    return await use(page, browser);
  } finally {
    await browser.close();
  }
}

/**
 * Milliseconds from an event that `act` causes until each of `count` images has a new picture.
 * @param {Page} page
 * @param {{ event: string, images: string, count: number }} watch
 * @param {() => Promise<unknown>} act
 */
export async function timeImages(page, watch, act) {
  const clock = await page.evaluateHandle(({ event, images, count }) => {
    let start = NaN;
    addEventListener(event, () => (start = performance.now()), { capture: true, once: true });
    /** @type {Map<Element, number>} */
    const loaded = new Map();
    /** @type {Promise<number[]>} */
    const times = new Promise((resolve) => {
      /** @param {Event} event */
      const note = ({ target }) => {
        const isWanted = target instanceof HTMLImageElement && target.matches(images);
        if (!isWanted || !start || !target.src.startsWith("blob:") || loaded.has(target)) return;
        loaded.set(target, performance.now() - start);
        if (loaded.size === count) resolve([...loaded.values()]);
      };
      document.addEventListener("load", note, true);
    });
    return { times };
  }, watch);
  await act();
  return clock.evaluate(({ times }) => times);
}

/** Waits for the first row of cards and all else in view. @param {Page} page */
export async function firstCards(page) {
  await page.locator(".face img[src^=blob]").first().waitFor();
  await page.locator(".face:nth-child(-n+18) .behind").first().waitFor({ state: "detached" });
}

/** The most memory that a process has held, in bytes. @param {number} pid */
export function peakBytes(pid) {
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}
