// Every screen, for a screen reader and a keyboard.

import assert from "node:assert/strict";
import axe from "axe-core";
import { PHONE, scenario } from "./support/editor.js";
import { photo } from "./support/pictures.js";
import { everyScreen } from "./support/screens.js";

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
    }
  });
}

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

/** @type {(editor: Editor, name: string, key?: string) => Promise<void>} */
async function tabTo(editor, name, key = "Tab") {
  const target = editor.button(name).or(editor.field(name));
  for (let presses = 0; presses < 40; presses++) {
    await editor.page.keyboard.press(key);
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  assert.fail(`${key} never reaches ${name}`);
}
