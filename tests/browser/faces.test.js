// The grid of faces, the gallery and the check.

import assert from "node:assert/strict";
import { scenario } from "./support/editor.js";
import { photo, svg, textFile } from "./support/pictures.js";

/** @import { Editor } from "./support/editor.js" */
/** @import { Upload } from "./support/pictures.js" */

scenario("a bad file is named, and the others are added", {}, async (editor) => {
  const bad = textFile("holiday.jpg", "not a picture");
  await editor.add(await photo("Ada.jpg", 1), bad, await photo("Ben.jpg", 2));
  await editor.page.getByRole("alert").getByText("holiday.jpg").first().waitFor();
  await editor.namesStart(["Ada", "Ben"]);
  assert.equal(await editor.own.count(), 2);
});

scenario("pictures are dropped and pasted", {}, async (editor) => {
  await send(editor, "drop", await photo("Dropped.jpg", 1));
  await editor.namesStart(["Dropped"]);
  await editor.go("print");
  await send(editor, "paste", await photo("Pasted.jpg", 2));
  await editor.namesStart(["Dropped", "Pasted"]);
});

scenario("cards are moved and removed, and each step is undone", {}, async (editor) => {
  await editor.namesStart(["Cheeky", "Fish", "Lion"]);
  await editor.button("Edit Cheeky").press("Shift+ArrowRight");
  await editor.namesStart(["Fish", "Cheeky", "Lion"]);
  await editor.page.keyboard.press("Shift+ArrowRight");
  await editor.namesStart(["Fish", "Lion", "Cheeky"]);
  await editor.button("Edit Cheeky").dragTo(editor.button("Edit Fish"));
  await editor.namesStart(["Cheeky", "Fish", "Lion"]);
  await editor.button("Remove Fish").click();
  await editor.namesStart(["Cheeky", "Lion"]);

  await editor.button("Undo").click();
  await editor.namesStart(["Cheeky", "Fish", "Lion"]);
  await editor.page.keyboard.press("Control+z");
  await editor.namesStart(["Fish", "Lion", "Cheeky"]);
  await editor.button("Redo").click();
  await editor.namesStart(["Cheeky", "Fish", "Lion"]);
});

scenario("built-in faces are ticked and unticked in the gallery", {}, async (editor) => {
  await editor.button("Remove Fish").click();
  await editor.namesStart(["Cheeky", "Lion"]);
  await editor.button("Built-in faces").click();
  await editor.field("Fish").check();
  await editor.field("Owl").uncheck();
  await editor.page.goBack();
  await editor.page.getByRole("heading", { name: "0 of 17 faces are yours" }).waitFor();
  await editor.button("Edit Fish").waitFor();
  await editor.button("Edit Owl").waitFor({ state: "detached" });
});

scenario("a problem is on its card, with a way out", {}, async (editor) => {
  await editor.add(await photo("Tiny.jpg", 1, [110, 160]));
  const problem = editor.own.locator("[data-code=low-resolution]");
  await editor.choose(problem.getByRole("button", { name: "Replace" }), await photo("Big.jpg", 2));
  await problem.waitFor({ state: "detached" });
  assert.equal(await editor.own.count(), 1);
});

scenario("names stay text, and a user’s SVG arrives as pixels", {}, async (editor) => {
  const name = '<img src=x onerror="alert(1)"> & {count}';
  const shapes = '<script>console.error("ran")</script><circle cx="15" cy="20" r="12"/>';
  await editor.add(textFile("dot.svg", svg(30, 40, shapes)));
  await editor.type("Name of face 1", name);
  await editor.button(`Edit ${name}`).click();
  await editor.page.getByText("A drawing is always shown whole.").waitFor();
  await editor.button("Remove").last().click();
  await editor.page.getByText(`${name} was removed.`).waitFor();
  assert.equal(await editor.page.locator("img[src=x], main script").count(), 0);
});

scenario("a name is saved as it is typed, and Enter goes to the next", {}, async (editor) => {
  await editor.field("Name of face 1").fill("Mia");
  await editor.button("Edit Mia").waitFor();
  await editor.page.keyboard.press("Enter");
  await editor.page.keyboard.type("Ben");
  await editor.button("Edit Ben").waitFor();
  await editor.namesStart(["Mia", "Ben", "Lion"]);
});

scenario("the check shows two faces that pull one grimace", {}, async (editor) => {
  await editor.go("check");
  await editor.page.locator(".verdict.good").waitFor();
  await editor.go("faces");
  await editor.button("Remove Lion").click();
  await editor.add(await photo("Ada.jpg", 1), await photo("Ben.jpg", 2));
  for (const name of ["Ada", "Ben"]) {
    await editor.button(`Edit ${name}`).click();
    await editor.field("Which grimace is it?").selectOption("Lion");
    await editor.go("faces");
  }
  await editor.go("check");
  await editor.page.locator(".verdict.bad").waitFor();
  const shown = editor.page.locator("[data-code=duplicate-face] .about button");
  assert.deepEqual((await shown.allInnerTexts()).sort(), ["Ada", "Ben"]);
});

/** @type {(editor: Editor, how: "drop" | "paste", file: Upload) => Promise<void>} */
function send({ page }, how, { name, buffer }) {
  return page.evaluate(
    ({ how, name, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], name));
      const event =
        how === "drop"
          ? new DragEvent(how, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(how, { clipboardData: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    { how, name, bytes: [...buffer] },
  );
}
