// The editor where parents are: on a home screen, offline, and in a browser that cannot run it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PHONE, eventually, scenario, sharedBrowser } from "./support/editor.js";
import { bars, textFile } from "./support/pictures.js";

const LANGUAGES = readdirSync(join(import.meta.dirname, "../../templates/languages"));

scenario("the site has the whole game in every language", { forms: ["hosted"] }, async (editor) => {
  await editor.page.getByRole("link", { name: "The game, ready to print" }).click();
  for (const language of LANGUAGES) {
    const link = editor.page.locator(`p[lang=${language}] a`).first();
    const zip = editor.files.get(String(await link.getAttribute("href")));
    assert.ok(["cards.pdf", "rulebook.pdf", "scorepad.pdf"].every((name) => zip?.includes(name)));
  }
});

scenario(
  "it opens offline, and a new version keeps the deck",
  { forms: ["hosted"] },
  async (editor) => {
    const { page, files } = editor;
    const versions = () => page.evaluate(() => caches.keys());
    await editor.add(textFile("Mia.svg", bars(1)));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(String(data)).icons) {
      assert.equal(files.get(src)?.readUInt32BE(16), parseInt(sizes), `the width of ${src}`);
    }

    /** @type {(name: string, old: string, next: string) => unknown} */
    const change = (name, old, next) =>
      files.set(name, Buffer.from(String(files.get(name)).replace(old, next)));
    change("index.html", "<html", "<html data-newer");
    change("service-worker.js", '"version":"', '"version":"newer');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await eventually(async () => assert.match((await versions()).join(), /^[^,]*newer[^,]*$/));

    await editor.stop();
    await page.goto(`${editor.address}index.html`);
    await page.locator("html[data-newer]").waitFor();
    await editor.namesStart(["Mia"]);
    await editor.download("Download the cards");
  },
);

scenario("with scripts off, or too old, it says what to do", {}, async ({ address }) => {
  const browser = await sharedBrowser();
  /** The languages of what is shown. @param {import("playwright-core").Page} page */
  async function shown(page) {
    await page.goto(address);
    await page.locator("h1").waitFor();
    const lines = await page.locator("p:visible").all();
    const languages = await Promise.all(lines.map((line) => line.getAttribute("lang")));
    await page.close();
    return languages.sort();
  }
  assert.deepEqual(await shown(await browser.newPage({ javaScriptEnabled: false })), LANGUAGES);
  for (const language of LANGUAGES) {
    const page = await browser.newPage({ locale: language });
    await page.addInitScript(() => (CSS.supports = () => false));
    assert.deepEqual(await shown(page), [language]);
  }
});

scenario(
  "a download goes on to the share sheet",
  { ...PHONE, forms: ["installed"] },
  async (editor) => {
    const shared = await editor.page.evaluateHandle(() => {
      /** @type {string[]} */
      const shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files = [] } = {}) =>
        files.forEach(({ name, type }) => shared.push(`${name} ${type}`));
      return shared;
    });
    for (const name of ["Download the cards", "Rulebook"]) {
      await editor.button(name).press("Enter");
      await editor.page
        .getByText(`Look for ${name.split(" ").at(-1)}.pdf in your downloads`)
        .first()
        .waitFor();
      await editor.button("Print or share").press("Enter");
    }
    await editor.button("Score pad").waitFor();
    assert.deepEqual(await shared.jsonValue(), [
      "cards.pdf application/pdf",
      "rulebook.pdf application/pdf",
    ]);
  },
);
