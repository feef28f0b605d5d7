// A user who does not wait: for an addition to end, for a tap to be seen, or for text to be saved.

import assert from "node:assert/strict";
import { PHONE, eventually, scenario } from "./support/editor.js";
import { read } from "./support/pdf.js";
import { bars, textFile } from "./support/pictures.js";

/** @import { Editor } from "./support/editor.js" */

/** Drawings called "Kid a", "Kid b" and so on. @type {(from: number, to: number) => any[]} */
const kids = (from, to) =>
  Array.from({ length: to - from }, (_, index) =>
    textFile(`Kid ${String.fromCharCode(97 + from + index)}.svg`, bars(from + index)),
  );

/**
 * Lets the first file of the next addition through, and holds the rest until the function that it
 * gives is called.
 * @param {Editor} editor
 */
async function holdUploads({ page }) {
  await page.evaluate(() => {
    const gate = new Promise((open) => Reflect.set(window, "openGate", open));
    const [fetch, post] = [window.fetch, Worker.prototype.postMessage];
    let uploads = 0;
    window.fetch = async (address, options) => {
      if (String(address).startsWith("upload") && uploads++ > 0) await gate;
      return fetch(address, options);
    };
    Worker.prototype.postMessage = async function (/** @type {any} */ task) {
      if (task.uploads?.length > 0 && uploads++ > 0) await gate;
      post.call(this, task);
    };
  });
  return () => page.evaluate(() => Reflect.get(window, "openGate")());
}

/** Begins an addition, and waits for its first card. @type {(editor: Editor, files: any[]) => Promise<() => unknown>} */
async function beginAdding(editor, files) {
  const [release, before] = [await holdUploads(editor), await editor.own.count()];
  await editor.page.locator("input[type=file][multiple]").setInputFiles(files);
  await editor.own.nth(before).waitFor();
  return release;
}

scenario("edits during an addition change the cards that were touched", {}, async (editor) => {
  const release = await beginAdding(editor, kids(0, 5));
  await editor.button("Remove Cheeky").click();
  await editor.type("Name of face 3", "Nemo");
  await editor.button("Edit Lion").focus();
  for (let press = 0; press < 2; press++) await editor.page.keyboard.press("Shift+ArrowRight");
  await release();
  const names = ["Kid a", "Kid b", "Kid c", "Kid d", "Kid e", "Nemo", "Moose", "Balloon", "Lion"];
  await editor.namesStart(names);
  await editor.page.getByText("Cheeky was removed.").waitFor();
  await editor.button("Put it back").click();
  await editor.namesStart([...names.slice(0, 5), "Cheeky", ...names.slice(5)]);
});

scenario("Undo cancels an addition whole, and Redo brings all of it", {}, async (editor) => {
  const release = await beginAdding(editor, kids(0, 20));
  await editor.button("Undo").click();
  await release();
  await editor.namesStart(["Cheeky"]);
  await editor.button("Redo").click();
  await editor.page.getByText("20 faces added.").waitFor();
  await editor.button("Undo").click();
  await editor.namesStart(["Cheeky"]);
});

scenario("a download waits for two additions, and each names its bad file", {}, async (editor) => {
  await editor.go("look");
  await editor.field("Print the names on the cards").check();
  await editor.go("faces");
  const release = await beginAdding(editor, [...kids(0, 8), textFile("torn.jpg", "?")]);
  await editor.page
    .locator("input[type=file][multiple]")
    .setInputFiles([textFile("wet.jpg", "?"), ...kids(8, 12)]);
  const cards = editor.download("Download the cards");
  await editor.page.getByText("Making your file").waitFor();
  await release();
  assert.equal(new Set(read(await cards).text.match(/Kid [a-l]/g)).size, 12);
  for (const name of ["torn.jpg", "wet.jpg"]) {
    await editor.page.getByRole("alert").getByText(name).waitFor();
  }
});

scenario("leaving during an addition is asked about", {}, async (editor) => {
  await editor.page.locator("h1").click();
  const release = await beginAdding(editor, kids(0, 4));
  const question = editor.page.waitForEvent("dialog");
  await editor.page.close({ runBeforeUnload: true });
  await (await question).dismiss();
  await release();
  await editor.own.nth(3).waitFor();
});

scenario("Wipe cancels an addition", { forms: ["file"] }, async (editor) => {
  const release = await beginAdding(editor, kids(0, 12));
  await editor.button("My decks").click();
  await editor.button("Wipe everything").press("Enter");
  await editor.button("Yes, wipe them").click();
  await release();
  await editor.page.getByText("Nothing of your decks is left").waitFor();
  await editor.page.reload();
  await editor.namesStart(["Cheeky"]);
});

scenario(
  "a name that is being typed outlasts a reload, and is one step to undo",
  {},
  async (editor) => {
    await editor.add(...kids(0, 2));
    await editor.field("Name of face 2").fill("Gran");
    await editor.button("Edit Gran").waitFor();
    await editor.page.keyboard.type("dpa");
    await editor.button("Undo").click();
    await editor.namesStart(["Kid a", "Kid b"]);
    await editor.field("Name of face 2").fill("Zoé");
    await editor.page.reload();
    await editor.namesStart(["Kid a", "Zoé"]);
  },
);

scenario("a double tap on × removes one card", PHONE, async (editor) => {
  await editor.button("Remove Cheeky").evaluate((it) => it.scrollIntoView({ block: "center" }));
  const { x = 0, y = 0 } = (await editor.button("Remove Cheeky").boundingBox()) ?? {};
  // The second tap comes just after the next card has moved under the finger.
  await editor.page.evaluate(
    async ([clientX, clientY]) => {
      const tap = () => document.elementFromPoint(clientX, clientY)?.closest("button");
      const [first, time] = [tap(), performance.now()];
      const click = (/** @type {number} */ timeStamp) =>
        Object.defineProperty(
          new MouseEvent("click", { clientX, clientY, detail: 1, bubbles: true }),
          "timeStamp",
          { value: timeStamp },
        );
      first?.dispatchEvent(click(time));
      while (first?.isConnected) await new Promise(requestAnimationFrame);
      if (!tap()?.title.includes("Fish")) throw new Error("Nothing has moved under the finger");
      tap()?.dispatchEvent(click(time + 200));
    },
    [x + 15, y + 15],
  );
  await editor.type("Name of face 2", "Last");
  await editor.button("Edit Last").waitFor();
  await eventually(async () => assert.equal(await editor.tiles.count(), 17));
  await editor.namesStart(["Fish", "Last"]);
});
