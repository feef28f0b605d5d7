// What only the installed program has: a folder that others can change, and a server that can stop.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "./support/editor.js";
import { bars, svg } from "./support/pictures.js";

/** @import { Editor, Form } from "./support/editor.js" */

/** @type {Form[]} */
const forms = ["installed"];
const COMMENTED = '# For Saturday\ntitle = "Party" # not "Birthday"\nfill = true\n';

/** @type {(editor: Editor, name: string, text: string) => void} */
function write({ folder }, name, text) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
}

/** @param {Editor} editor */
const prepare = (editor) => write(editor, "deck.toml", COMMENTED);

scenario(
  "the page follows the file, and keeps its comments",
  { forms, prepare },
  async (editor) => {
    await editor.go("look");
    write(editor, "deck.toml", COMMENTED.replace("Party", "Picnic"));
    await editor.page.getByText("The deck was changed elsewhere").waitFor();
    assert.equal(await editor.field("Title of the game").inputValue(), "Picnic");
    await editor.field("Print the names on the cards").check();
    await editor.saved(/captions = true/, /# For Saturday\n/, /"Picnic" # not "Birthday"/);
  },
);

scenario("a second tab follows the first", { forms }, async (editor) => {
  const second = await editor.page.context().newPage();
  await second.goto(editor.address);
  await second.getByRole("button", { name: "Edit Fish" }).waitFor();
  await editor.type("Name of face 2", "Nemo");
  await second.getByRole("button", { name: "Edit Nemo" }).waitFor();
});

scenario("an unreadable deck is shown, and left alone", { forms, prepare }, async (editor) => {
  const broken = 'title = "Party\n';
  write(editor, "deck.toml", broken);
  await editor.page.getByRole("heading", { name: "This deck cannot be read" }).waitFor();
  await editor.page.getByText('1: title = "Party').waitFor();
  assert.equal(readFileSync(join(editor.folder, "deck.toml"), "utf8"), broken);
  prepare(editor);
  await editor.button("Edit Fish").waitFor();
});

scenario("the page says when the server has gone", { forms }, async (editor) => {
  await editor.type("Name of face 2", "Nemo");
  await editor.button("Edit Nemo").waitFor();
  await editor.stop();
  await editor.page.getByRole("alert").getByText("The program has stopped").waitFor();
  await editor.saved(/Nemo/);
});

/** Two faces, without `fill`, whose poses differ in the eyes alone. @param {Editor} editor */
function prepareTwins(editor) {
  const faces = Object.entries({ Ada: "shut", Ben: "open" }).map(([name, eyes], place) => {
    write(editor, `${name}.svg`, svg(30, 40, `<circle cx="15" cy="${10 + 20 * place}" r="9"/>`));
    return `[[face]]\nart = "${name}.svg"\npose = { eyes = "${eyes}", mouth = "square" }\n`;
  });
  write(editor, "deck.toml", faces.join(""));
}

scenario(
  "a short deck is filled, and its look-alikes shown",
  { forms, prepare: prepareTwins },
  async (editor) => {
    await editor.page.getByText("The deck is 16 faces short.").waitFor();
    await editor.button("Fill up with built-in faces").click();
    await editor.tiles.nth(17).waitFor();
    await editor.go("check");
    await editor.page.locator(".verdict.doubtful").waitFor();
    const pair = editor.page.locator("[data-code=look-alike] .about").getByRole("button");
    assert.deepEqual(await pair.allInnerTexts(), ["Ada", "Ben"]);
  },
);

/** @param {Editor} editor */
function prepareLargest(editor) {
  const faces = Array.from({ length: 240 }, (_, face) => {
    write(editor, `${face}.svg`, bars(face));
    return `[[face]]\nname = "Bars ${face + 1}"\nart = "${face}.svg"\n`;
  });
  write(editor, "deck.toml", `[rules]\nfaces = 240\n${faces.join("")}`);
}

scenario(
  "of 240 cards, those in view are drawn",
  { forms, prepare: prepareLargest },
  async (editor) => {
    await editor.settled();
    const drawn = editor.tiles.locator("img[src^=blob]");
    assert.equal(await editor.tiles.count(), 240);
    assert.ok((await drawn.count()) < 40);
    await editor.type("Name of face 240", "The last");
    await editor.tiles.last().locator("img[src^=blob]").waitFor();
    await editor.saved(/The last/);
  },
);
