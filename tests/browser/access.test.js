// Every screen, for a screen reader, a keyboard and a narrow phone, in every language.

import assert from "node:assert/strict";
import axe from "axe-core";
import { PHONE, scenario } from "./support/editor.js";
import { photo } from "./support/pictures.js";

/** @import { Editor } from "./support/editor.js" */

const usual = /** @type {const} */ ({ reducedMotion: "reduce" });
const permissions = ["camera"];

for (const [size, options] of Object.entries({ wide: {}, "360 px wide": PHONE })) {
  const name = `axe finds nothing on any screen, ${size}`;
  scenario(name, { ...usual, ...options, permissions }, async (editor) => {
    await editor.add(await photo("Tiny.jpg", 1, [110, 160]));
    await editor.page.evaluate(axe.source);
    for await (const screen of everyScreen(editor)) {
      await editor.settled();
      const violations = await editor.page.evaluate(async () => {
        const { violations } = await /** @type {typeof axe} */ (Reflect.get(window, "axe")).run({
          preload: false,
        });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
      assert.deepEqual(violations, [], screen);
      const box = await editor.button("Download the cards").boundingBox();
      const height = editor.page.viewportSize()?.height ?? 0;
      assert.ok(box && box.y >= 0 && box.y + box.height <= height, screen);
    }
  });
}

const narrow = { ...usual, viewport: PHONE.viewport, permissions };
scenario("every language fits 360 px", { ...narrow, forms: ["installed"] }, async (editor) => {
  await editor.add(await photo("Tiny.jpg", 1, [110, 160]));
  for (const language of ["fr", "de", "es", "it", "en"]) {
    await editor.go("look");
    await editor.page.locator("[data-key=language]").selectOption(language);
    await editor.page.locator(`html[lang=${language}]`).waitFor();
    for await (const screen of everyScreen(editor)) {
      const spilled = await editor.page.evaluate(() =>
        [...document.querySelectorAll("html, .button:not(.round), .tab, h1, h2, .booth")]
          .filter((element) => element.scrollWidth > element.clientWidth + 1)
          .map((element) => `${element.localName}: ${element.textContent?.slice(0, 40)}`),
      );
      assert.deepEqual(spilled, [], `${screen} in ${language}`);
    }
  }
});

scenario("the keyboard alone names a card and downloads the deck", {}, async (editor) => {
  const { keyboard } = editor.page;
  await tabTo(editor, "Edit Fish");
  await keyboard.press("Enter");
  await tabTo(editor, "Name");
  await keyboard.type("Nemo");
  await tabTo(editor, "All the faces", "Shift+Tab");
  await keyboard.press("Enter");
  await editor.button("Edit Nemo").and(editor.page.locator(":focus")).waitFor();
  await tabTo(editor, "Download the cards", "Shift+Tab");
  const [file] = await Promise.all([editor.page.waitForEvent("download"), keyboard.press("Enter")]);
  assert.equal(file.suggestedFilename(), "cards.pdf");
});

/** Opens each screen in turn, with its folds open. @param {Editor} editor */
async function* everyScreen(editor) {
  const { page } = editor;
  const signs = {
    faces: ".face",
    booth: ".shutter",
    look: ".team",
    check: ".verdict:not(.waiting)",
    print: ".sheet img",
  };
  for (const [screen, sign] of Object.entries(signs)) {
    await editor.go(screen);
    await page.locator(sign).first().waitFor();
    await page.locator("details").evaluateAll((folds) => {
      for (const fold of folds) fold.setAttribute("open", "");
    });
    yield screen;
  }
  await editor.go("faces");
  await editor.own.locator(".cover").click();
  await page.locator(".whole-photo").waitFor();
  yield "one card";
  await editor.go("faces");
  await page.locator(".deck-bar button").nth(1).click();
  await page.locator(".gallery .tile").first().waitFor();
  yield "gallery";
}

/** @type {(editor: Editor, name: string, key?: string) => Promise<void>} */
async function tabTo(editor, name, key = "Tab") {
  const target = editor.button(name).or(editor.field(name));
  for (let presses = 0; presses < 40; presses++) {
    await editor.page.keyboard.press(key);
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  assert.fail(`${key} never reaches ${name}`);
}
