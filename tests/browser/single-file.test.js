// What only grimaces.html has: a core in a worker, and no connection at all.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { scenario } from "./support/editor.js";
import { photo, svg, textFile } from "./support/pictures.js";
import { singleFile } from "./support/program.js";

test("the file is at most 20 MB [file]", () => {
  assert.ok(statSync(singleFile()).size <= 20_000_000);
});

scenario(
  "a picture that kills the core is named, and the deck is kept",
  { forms: ["file"] },
  async (editor) => {
    await editor.add(await photo("Ada.jpg", 1));
    // No picture is known to make a decoder panic, so the core is made to stop as if one had.
    await editor.page.workers()[0].evaluate(() => {
      const host = Reflect.get(self, "grimacesHost");
      const { write } = host;
      host.write = (/** @type {string} */ path, /** @type {unknown} */ bytes) => {
        write(path, bytes);
        if (path.endsWith("svg")) throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    const fatal = textFile("fatal.svg", svg(30, 40, '<circle cx="15" cy="20" r="9"/>'));
    await editor.add(fatal, await photo("Ben.jpg", 2));
    await editor.page.getByRole("alert").getByText("fatal.svg").first().waitFor();
    await editor.namesStart(["Ada", "Ben"]);
    editor.faults = editor.faults.filter((fault) => !fault.includes("unreachable"));
  },
);

scenario("its policy forbids every connection", { forms: ["hosted"] }, async (editor) => {
  const outcome = await editor.page.evaluate(() =>
    fetch(location.href).then(
      () => "connected",
      () => "forbidden",
    ),
  );
  assert.equal(outcome, "forbidden");
  assert.match(editor.faults.splice(0).join(), /Content Security Policy/);
});

scenario("it works offline", { forms: ["file"], offline: true }, async (editor) => {
  await editor.add(await photo("Mia.jpg", 1));
  assert.ok(statSync(await editor.download("Download the cards")).size > 0);
});

scenario("a name that the font lacks asks for a font file", { forms: ["file"] }, async (editor) => {
  await editor.type("Name of face 1", "さくら");
  await editor.go("look");
  await editor.field("Print the names on the cards").check();
  await editor.go("faces");
  const wayOut = editor.page.locator("[data-code=missing-glyph]").getByRole("button");
  assert.equal(await wayOut.first().innerText(), "Add a font file");
});
