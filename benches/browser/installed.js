// The editor of the installed program.

import { copyFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { edit } from "../../tests/browser/support/program.js";
import { OWN_CARDS, firstCards, inBrowser, peakBytes, timeImages } from "./probes.js";

/** @import { Page } from "../../tests/browser/node_modules/playwright-core/index.js" */

const MOST_FACES = 240;
const GRID = 16;
/** With names on the cards, so that a new name needs a new card. */
const SETTINGS = "fill = true\n[cards]\ncaptions = true\n";

/** @type {(folder: string, photos: string[]) => Promise<Record<string, number>>} */
export function installed(folder, photos) {
  writeFileSync(join(folder, "deck.toml"), SETTINGS);
  return editing(folder, async (page) => {
    const watch = { event: "change", images: OWN_CARDS, count: photos.length };
    const cards = await timeImages(page, watch, () => page.setInputFiles("[type=file]", photos));
    const name = await timeName(page);
    return { first: cards[0], all: Math.max(...cards), name, ...(await timeCrop(page)) };
  });
}

/** As many faces as a deck can have, each another part of one photo. */
export function largestDeck(/** @type {string} */ folder, /** @type {string} */ photo) {
  const art = `photo${extname(photo)}`;
  copyFileSync(photo, join(folder, art));
  const faces = Array.from({ length: MOST_FACES }, (_, face) => {
    const crop = [face % GRID, Math.floor(face / GRID), 1, 1].map((cells) => cells / GRID);
    return `[[face]]\nname = "Part ${face}"\nart = "${art}"\ncrop = [${crop}]\n`;
  });
  const rules = `[rules]\nfaces = ${MOST_FACES}\n`;
  writeFileSync(join(folder, "deck.toml"), SETTINGS + rules + faces.join(""));
  return editing(folder, async (page, first) => ({ first, name: await timeName(page) }));
}

/**
 * @param {string} folder
 * @param {(page: Page, msToFirstCards: number) => Promise<Record<string, number>>} measure
 * @returns {Promise<Record<string, number>>}
 */
function editing(folder, measure) {
  return inBrowser(async (page) => {
    const start = performance.now();
    const { address, stop, pid } = await edit(folder);
    try {
      await page.goto(address);
      await firstCards(page);
      const figures = await measure(page, performance.now() - start);
      return { ...figures, bytes: peakBytes(pid) };
    } finally {
      await stop();
    }
  });
}

/** @param {Page} page */
async function timeName(page) {
  const name = page.getByLabel("Name of face 1", { exact: true });
  await name.fill("Mia");
  const watch = { event: "change", images: ".face:first-child img", count: 1 };
  return (await timeImages(page, watch, () => name.blur()))[0];
}

/** @param {Page} page */
async function timeCrop(page) {
  const surface = page.getByRole("application");
  await page.getByRole("button", { name: "Edit Mia" }).click();
  await page.locator(".whole-photo").waitFor();
  await page.locator("[aria-busy=true], .behind").first().waitFor({ state: "detached" });
  const { x = 0, y = 0 } = (await surface.boundingBox()) ?? {};

  let requests = 0;
  await page.mouse.move(x + 200, y + 200);
  await page.mouse.down();
  // The page's standing question, whether the deck has changed, is no part of the drag.
  page.on(
    "request",
    (request) => (requests += Number(/"(edit|picture)"/.test(request.postData() ?? ""))),
  );
  await page.mouse.wheel(0, -200);
  await page.mouse.move(x + 240, y + 230, { steps: 20 });
  const duringDrag = requests;
  const watch = { event: "pointerup", images: ".printed .card:first-child", count: 1 };
  const [crop] = await timeImages(page, watch, () => page.mouse.up());
  if (requests === duringDrag) throw new Error("The new crop’s requests were not seen");
  return { crop, requests: duringDrag };
}
