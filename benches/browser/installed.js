// The editor of the installed program.

import { copyFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { edit } from "../../tests/browser/support/program.js";
import { OWN_CARDS, firstCards, inBrowser, peakBytes, timeImages } from "./probes.js";

/** @import { Page } from "../../tests/browser/node_modules/playwright-core/index.js" */

const MOST_FACES = 240;
const GRID = 16;
/** With names on the cards, so that a new name needs a new card. */
const SETTINGS = 'fill = true\n[cards]\ncaptions = true\nbackground = "auto"\n';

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

/** A new name, once a scanner's PDF has given a face for each of its pages. */
export function afterScan(/** @type {string} */ folder, /** @type {string} */ scan) {
  writeFileSync(join(folder, "deck.toml"), SETTINGS);
  return editing(folder, async (page) => {
    const start = performance.now();
    await page.setInputFiles("[type=file]", scan);
    await page.getByText(`${MOST_FACES} faces added.`).waitFor();
    const added = performance.now() - start;
    await firstCards(page);
    return { added, name: await timeName(page) };
  });
}

/** Writes a PDF with another drawing on each page, as an A4 JPEG of 150 dpi. @param {string} path */
export function writeScan(path) {
  return inBrowser(async (page) => {
    await page.evaluate(async (count) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1240, height: 1754 });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      for (let sheet = 0; sheet < count; sheet++) {
        Object.assign(pen, { fillStyle: "#f4f1ea" }).fillRect(0, 0, 1240, 1754);
        pen.fillStyle = `hsl(${47 * sheet} 70% 35%)`;
        for (let bit = 0; bit < 8; bit++) {
          pen.fillRect(220 + 400 * ((sheet >> bit) & 1), 200 + 170 * bit, 400, 120);
        }
        const image = Object.assign(new Image(), { src: canvas.toDataURL("image/jpeg") });
        image.style.cssText = "display: block; width: 210mm; height: 296mm";
        document.body.append(image);
        await image.decode();
      }
      document.body.style.margin = "0";
    }, MOST_FACES);
    await page.pdf({ path, format: "A4" });
  });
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
  const watch = { event: "change", images: ".face:first-child img", count: 1 };
  return (await timeImages(page, watch, () => name.fill("Mia").then(() => name.blur())))[0];
}

/** @param {Page} page */
async function timeCrop(page) {
  const surface = page.getByRole("application");
  await page.getByRole("button", { name: "Edit Mia" }).click();
  await page.locator(".whole-photo").waitFor();
  await page.locator("[aria-busy=true], .printed .behind").first().waitFor({ state: "detached" });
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
