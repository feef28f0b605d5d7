// What only grimaces.html has: the browser's storage, zips of the deck, and no connection at all.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { eventually, scenario } from "./support/editor.js";
import { photo, svg, textFile } from "./support/pictures.js";
import { run, singleFile } from "./support/program.js";

/** @import { Editor, Form } from "./support/editor.js" */

/** @type {Form[]} */
const forms = ["file", "hosted"];

test("the file is at most 10 MB [file]", () => {
  assert.ok(statSync(singleFile()).size <= 10_000_000);
});

scenario("a deck outlasts its tab, is wiped, and is opened again", { forms }, async (editor) => {
  await editor.add(await photo("Mia.jpg", 1));
  const zip = await editor.download("Save the deck");
  run(["build", zip, "-o", editor.freshFolder()]);

  await editor.page.goto("about:blank");
  await editor.page.goto(editor.address);
  await editor.namesStart(["Mia"]);
  assert.ok((await storedRecords(editor)) > 0);

  await editor.button("Wipe everything").click();
  await editor.button("Yes, wipe them").click();
  await editor.namesStart(["Cheeky"]);
  await eventually(async () => assert.equal(await storedRecords(editor), 0));
  await editor.page.reload();
  await editor.namesStart(["Cheeky"]);

  await editor.choose(editor.button("Open a saved deck"), zip);
  await editor.namesStart(["Mia"]);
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

/** @param {Editor} editor */
function refuseStorage({ page }) {
  return page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
}

scenario(
  "refused storage is said, with the zip",
  { forms: ["file"], prepare: refuseStorage },
  async (editor) => {
    await editor.add(await photo("Mia.jpg", 1));
    const warning = editor.page.getByRole("alert").filter({ hasText: "will not keep your deck" });
    await warning.getByRole("button", { name: "Save the deck" }).waitFor();
    await editor.saved(/mia/i);
  },
);

scenario("a name that the font lacks asks for a font file", { forms: ["file"] }, async (editor) => {
  await editor.type("Name of face 1", "さくら");
  await editor.go("look");
  await editor.field("Print the names on the cards").check();
  await editor.go("faces");
  const wayOut = editor.page.locator("[data-code=missing-glyph]").getByRole("button");
  assert.equal(await wayOut.first().innerText(), "Add a font file");
});

/** How many records the page's databases hold. @param {Editor} editor */
function storedRecords({ page }) {
  return page.evaluate(async () => {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    let records = localStorage.length;
    for (const { name = "" } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        records += await done(database.transaction(store).objectStore(store).count());
      }
      database.close();
    }
    return records;
  });
}
