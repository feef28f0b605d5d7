// From nothing to PDFs, in every form, against what `build` gives.

import assert from "node:assert/strict";
import { join } from "node:path";
import { PHONE, scenario } from "./support/editor.js";
import { assertSameBytes, assertSameToTheEye, read } from "./support/pdf.js";
import { photo } from "./support/pictures.js";
import { run } from "./support/program.js";

/** @import { Editor, Form } from "./support/editor.js" */

/** @type {Form[]} */
const forms = ["installed", "file", "hosted"];

scenario("the built-in game has the same bytes as build’s", { forms }, async (editor) => {
  const out = editor.freshFolder();
  run(["build", "-o", out]);
  const cards = await editor.download("Download the cards");
  assert.equal(read(cards).pages, 12);
  assertSameBytes(cards, join(out, "cards.pdf"));
  await editor.go("print");
  await editor.unfold("A box, and each file");
  assertSameBytes(await editor.download("Rulebook as a PDF"), join(out, "rulebook.pdf"));
  assertSameBytes(await editor.download("Score pad as a PDF"), join(out, "scorepad.pdf"));
});

scenario("photos become named cards, and outlast a reload", {}, birthdayDeck);
scenario("the same on a phone", { ...PHONE, forms: ["installed", "hosted"] }, birthdayDeck);

/** @param {Editor} editor */
async function birthdayDeck(editor) {
  await editor.add(await photo("Mia.jpg", 1), await photo("IMG_0042.jpg", 2));
  await editor.namesStart(["Mia", ""]);
  assert.equal(await editor.tiles.count(), 18);
  await editor.type("Name of face 2", "Grandpa");
  await editor.go("look");
  await editor.field("Print the names on the cards").check();
  await editor.type("Title of the game", "Mia is six");
  await editor.saved(/captions = true/, /Mia is six/);

  await editor.page.reload();
  await editor.go("faces");
  await editor.namesStart(["Mia", "Grandpa"]);
  await editor.page.getByRole("heading", { name: "2 of 18 faces are yours" }).waitFor();

  const cards = await editor.download("Download the cards");
  assert.match(read(cards).text, /Grandpa/);
  assert.match(read(cards).text, /Mia is six/);
  const compare = editor.form === "installed" ? assertSameBytes : assertSameToTheEye;
  compare(cards, join(await editor.built(), "cards.pdf"));
}
