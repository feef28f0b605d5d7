// grimaces.html, opened from the disk.

import { pathToFileURL } from "node:url";
import { singleFile } from "../../tests/browser/support/program.js";
import { firstCards, inBrowser, peakBytes } from "./probes.js";

/** @param {string[]} photos */
export function inOneFile(photos) {
  return inBrowser(async (page, browser) => {
    await page.addInitScript(markAppearances);
    await page.goto(pathToFileURL(singleFile()).href);
    await firstCards(page);
    const [usable, loaded] = await page.evaluate(() =>
      ["usable", "loaded"].map((mark) => performance.getEntriesByName(mark)[0].startTime),
    );

    const start = performance.now();
    await page.setInputFiles("[type=file]", photos);
    for (const name of ["Download the cards", "Rulebook", "Score pad"]) {
      const press = page.getByRole("button", { name, exact: true }).click();
      const [download] = await Promise.all([page.waitForEvent("download"), press]);
      await download.path();
    }
    const pdfs = performance.now() - start;

    // The worker runs in the tab's own process.
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const tabs = processInfo.filter(({ type }) => type === "renderer");
    return { usable, loaded, pdfs, bytes: Math.max(...tabs.map(({ id }) => peakBytes(id))) };
  });
}

function markAppearances() {
  const signs = Object.entries({ usable: "input[type=file]", loaded: ".face" });
  const observer = new MutationObserver(() => {
    for (const [mark, sign] of signs) if (document.querySelector(sign)) performance.mark(mark);
    if (document.querySelector(".face")) observer.disconnect();
  });
  observer.observe(document, { childList: true, subtree: true });
}
