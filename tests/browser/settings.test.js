// Each control of Look and Print reaches the deck file, and each download is the real thing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { eventually, scenario } from "./support/editor.js";
import { assertSameBytes, read } from "./support/pdf.js";
import { colourAt, photo } from "./support/pictures.js";
import { run } from "./support/program.js";

/** @import { Editor } from "./support/editor.js" */

/** @type {(editor: Editor, name: string | RegExp) => Promise<void>} */
const pickTile = ({ page }, name) => page.getByRole("radio", { name }).first().check();

scenario("Look sets its keys", {}, async (editor) => {
  const { page } = editor;
  await editor.go("look");
  await pickTile(editor, "Blue");
  await eventually(async () => {
    const [red, , blue] = await colourAt(page.locator(".team-sample .card").nth(1), [0.03, 0.5]);
    assert.ok(blue > red + 100);
    assert.equal(await editor.field("Name of team 1").inputValue(), "Blue");
  });
  await editor.type("Name of team 2", "Frogs");
  await editor.button("One team more").click();
  await editor.field("Name of team 3").waitFor();
  await editor.choose(editor.button("A picture for the back").first(), await photo("back.jpg", 1));
  await editor.button("The game’s back").waitFor();
  await pickTile(editor, "Plain");
  await pickTile(editor, "Solid colour");
  await editor.unfold("The cover");
  await editor.field("Owl").check();
  await editor.field("Fish").check();
  await editor.unfold("Card sizes");
  await editor.field("Large cards").selectOption("tarot");
  await editor.type("Another small size", "4 x 6 cm");
  await editor.unfold("A shorter or longer game");
  await editor.type("Cards in a team’s round", "5");
  await editor.type("Cards in a race", "4");
  await editor.type("Faces in the deck", "12");
  await editor.saved(
    ...[/name = "Frogs"/, /^back = "/m, /ground = "plain"/, /back_style = "solid"/],
    ...[/cover = \[\d+, 2\]/, /large = "tarot"/, /small = "40x60mm"/, /draw = 5/, /race = 4/],
    /faces = 12/,
  );
  assert.match(read(await editor.download("Download the cards")).text, /Frogs/);
});

scenario("a refused value is explained, and the field goes back", {}, async (editor) => {
  await editor.go("look");
  await editor.unfold("Card sizes");
  await editor.type("Another large size", "huge");
  await editor.page.locator(".notice.bad").waitFor();
  const field = editor.field("Another large size");
  await eventually(async () => assert.equal(await field.inputValue(), ""));
});

scenario("a setting that cannot fit leads to its control", {}, async (editor) => {
  await editor.go("print");
  await editor.unfold("Other paper, backs and cutting");
  await editor.type("Another paper size", "60x60mm");
  await editor.go("faces");
  await editor.button("Change the setting").first().click();
  await editor.page.locator("[data-key]:focus-within").waitFor();
});

scenario("the page and the cards change language together", {}, async (editor) => {
  await editor.go("look");
  await editor.field("Language").selectOption("Deutsch");
  await editor.page.locator("html[lang=de]").waitFor();
  await editor.go("faces");
  await editor.namesStart(["Frechdachs", "Fisch"]);
  assert.match(read(await editor.download("Karten herunterladen")).text, /Beidseitig/);
});

scenario("Print sets its keys, and gives build’s files", {}, async (editor) => {
  await editor.go("print");
  for (const name of ["US Letter", "Black and white"]) await pickTile(editor, name);
  await editor.unfold("A box, and each file");
  await editor.page.getByRole("checkbox", { name: "A box" }).check();
  await editor.page.getByRole("checkbox", { name: "Rules as a booklet" }).check();
  await editor.type("Thickness of your card (mm)", "0.25");
  await editor.field("Room for sleeves").check();
  await editor.unfold("Other paper, backs and cutting");
  for (const name of [/Short edge/, "At the edge"]) await pickTile(editor, name);
  await editor.type("Space between cards (mm)", "3");
  await editor.unfold("Draw your own faces");
  await editor.type("Or add blank cards to draw on", "2");
  await editor.saved(
    ...[/paper = "letter"/, /backs = "duplex-short"/, /ink = "mono"/, /box = true/],
    ...[/booklet = true/, /stock = 0.25/, /sleeves = true/, /marks = "edge"/, /gutter = 3/],
    /blank = 2/,
  );
  const out = await editor.built();
  const files = { Cards: "cards.pdf", Box: "box.pdf", "Rules for the box": "leaflet.pdf" };
  for (const [name, file] of Object.entries(files)) {
    const path = await editor.download(`${name} as a PDF`);
    assert.equal(read(path).paper, "letter");
    assertSameBytes(path, join(out, file));
  }
});

scenario("the test sheet’s readings become a correction", {}, async (editor) => {
  await editor.go("print");
  await editor.unfold("Line up the backs");
  assert.equal(read(await editor.download("Get the test sheet")).pages, 2);
  const fold = editor.page.locator(".fold[open]");
  assert.equal(await fold.getByRole("textbox").count(), 2);
  await editor.type("Scale A", "1,5");
  await editor.type("Scale Y", "-1");
  await editor.saved(/^back_offset = \[1.5, -1(\.0)?\]/m);
  await editor.unfold("Still not right?");
  await editor.type("Line X (%)", "150");
  await editor.page.getByRole("alert").getByText("between 90 and 110").waitFor();
  await editor.type("Line X (%)", "100.5");
  await editor.page.locator(".notice.bad").waitFor({ state: "detached" });
  await editor.type("Scale B", "0.5");
  await editor.saved(
    /^scale = \[100.5, 100(\.0)?\]/m,
    /^back_offset = \[1(\.0)?, -1(\.0)?\]/m,
    /^back_angle = 0.25/m,
  );
  await editor.page.reload();
  await editor.unfold("Line up the backs");
  const shown = await fold
    .getByRole("textbox")
    .evaluateAll((all) => all.map((it) => Reflect.get(it, "value")));
  assert.deepEqual(shown, ["1.5", "-1", "0.5", "100.5", "100"]);
});

scenario(
  "every setting that the core declares has a control",
  { forms: ["installed"] },
  async (editor) => {
    /** These come with a deck, with the way out of a problem, or from the test sheet’s readings. */
    const shown = new Set([
      "format",
      "fill",
      "words",
      "print.back_offset",
      "print.back_angle",
      "print.scale",
    ]);
    for (const screen of ["look", "print"]) {
      await editor.go(screen);
      await editor.page.locator("main [data-key]").first().waitFor();
      const keys = await editor.page
        .locator("main [data-key]")
        .evaluateAll((all) => all.map((it) => it.getAttribute("data-key")));
      keys.forEach((key) => shown.add(String(key)));
    }
    const declared = await editor.page.evaluate(
      async (bridge) => Object.keys((await import(bridge)).deck().choices.domains),
      "./bridge/index.js",
    );
    assert.deepEqual(
      declared.filter((key) => !key.startsWith("face.") && !shown.has(key)),
      [],
    );
  },
);

scenario("sheets to leaf through, lost cards, the worksheet and exports", {}, async (editor) => {
  await editor.go("print");
  await editor.button("Next page").click();
  await editor.page
    .getByAltText("Cards, Page 2 of 12")
    .and(editor.page.locator("[src^=blob]"))
    .waitFor();

  await editor.unfold("Reprint lost cards");
  await editor.field("Fish").check();
  await editor.field("Lion").check();
  const only = editor.freshFolder();
  run(["build", "--only", "Fish,Lion", "-o", only]);
  assertSameBytes(await editor.download("Get only these cards"), join(only, "cards.pdf"));

  await editor.unfold("Draw your own faces");
  assert.ok(read(await editor.download("Get the drawing sheet")).pages > 0);

  await editor.unfold("Copy shops and other exports");
  assert.equal(read(await editor.download("Export: For a print shop")).pages, 144);
  const zips = { "Export: For a cutting machine": /\.svg/, "Get the whole game": /rulebook/ };
  for (const [name, entry] of Object.entries(zips)) {
    assert.match(String(execFileSync("unzip", ["-t", await editor.download(name)])), entry);
  }
});
