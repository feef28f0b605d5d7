// Photos for the tests, painted and compressed by the browser.

import { sharedBrowser } from "./editor.js";

/** @typedef {{ name: string, mimeType: string, buffer: Buffer }} Upload */

/** @type {Record<string, number[]>} The quarters of `quartered`, in reading order. */
export const QUARTERS = {
  red: [220, 40, 40],
  green: [40, 180, 60],
  blue: [40, 60, 220],
  yellow: [240, 220, 40],
};

/**
 * Scattered discs. Each seed gives another picture.
 * @param {string} name
 * @param {number} seed
 */
export function photo(name, seed, [width, height] = [900, 1300]) {
  let state = seed * 7919 + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const discs = Array.from({ length: 60 }, (_, disc) => {
    const [x, y, radius] = [random() * width, random() * height, (width * 3) / (disc + 4)];
    const colour = `hsl(${random() * 360} 60% ${20 + random() * 60}%)`;
    return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
  });
  return jpeg(name, width, height, discs.join(""));
}

/** Four flat colours, by which a card shows what part it was cut from. @param {string} name */
export function quartered(name) {
  const quarters = Object.values(QUARTERS).map((colour, place) => {
    const [x, y] = [(place % 2) * 1200, Math.floor(place / 2) * 900];
    return `<rect x="${x}" y="${y}" width="1200" height="900" fill="rgb(${colour})"/>`;
  });
  return jpeg(name, 2400, 1800, quarters.join(""));
}

/** Eight bars, each to the left or the right by a bit of `number`. @param {number} number */
export function bars(number) {
  const rows = [...number.toString(2).padStart(8, "0")].map(
    (bit, row) => `<rect x="${15 * Number(bit)}" y="${5 * row}" width="15" height="4"/>`,
  );
  return svg(30, 40, rows.join(""));
}

/** @type {(name: string, text: string) => Upload} */
export function textFile(name, text) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(text) };
}

/** @type {(width: number, height: number, shapes: string) => string} */
export function svg(width, height, shapes) {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes}</svg>`;
}

/** @type {(name: string, width: number, height: number, shapes: string) => Promise<Upload>} */
async function jpeg(name, width, height, shapes) {
  const page = await (await sharedBrowser()).newPage();
  const address = await page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${source}` });
      await image.decode();
      const { width, height } = image;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      return canvas.toDataURL("image/jpeg");
    },
    encodeURIComponent(svg(width, height, shapes)),
  );
  await page.close();
  return { name, mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

/**
 * The colour of a picture on the page, at fractions of its width and height.
 * @param {import("playwright-core").Locator} image
 * @param {number[]} spot
 */
export function colourAt(image, spot) {
  return image.evaluate((element, [x, y]) => {
    const context = new OffscreenCanvas(100, 100).getContext("2d");
    context?.drawImage(/** @type {HTMLImageElement} */ (element), 0, 0, 100, 100);
    return [...(context?.getImageData(100 * x, 100 * y, 1, 1).data ?? [])].slice(0, 3);
  }, spot);
}

/** The name of the quarter that a colour is from, if any. @param {number[]} colour */
export function quarterOf(colour) {
  const isNear = (/** @type {number[]} */ own) => own.every((v, i) => Math.abs(v - colour[i]) < 60);
  return Object.keys(QUARTERS).find((name) => isNear(QUARTERS[name]));
}
