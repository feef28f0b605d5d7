// The decks that a browser keeps, and the files that they are saved in.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { eventually, scenario } from "./support/editor.js";
import { bars, colourAt, photo, quarterOf, quartered, textFile } from "./support/pictures.js";
import { run } from "./support/program.js";

/** @import { Editor, Form } from "./support/editor.js" */

/** @type {Form[]} */
const forms = ["file"];
const UNFILED = "Not yet saved to a file";

scenario("each deck keeps its own pictures, and has its cover", { forms }, async (editor) => {
  const { page } = editor;
  await editor.add(await photo("Ada.jpg", 1));
  await entitle(editor, "First");
  await editor.button("Edit Ada").click();
  await page.locator(".crop-surface[aria-busy=false]").waitFor();
  await editor.button("My decks").click();
  await editor.button("New deck").click();
  await editor.namesStart(["Cheeky"]);
  await editor.add(await quartered("Ben.jpg"));
  await entitle(editor, "Second");
  await editor.button("Edit Ben").click();
  await page.locator(".crop-surface[aria-busy=false]").waitFor();
  assert.equal(quarterOf(await colourAt(page.locator(".crop-card img"), [0.2, 0.2])), "red");

  await editor.go("faces");
  await page.reload();
  await editor.namesStart(["Ben", "Cheeky"]);
  await decksAre(editor, ["First", "Second"]);
  await page.locator(".decks img[src^=blob]").nth(1).waitFor();
  await editor.button("First").click();
  await editor.namesStart(["Ada", "Cheeky"]);

  await editor.button("My decks").click();
  await editor.button("Remove the deck First").click();
  await editor.button("Yes, remove it").press("Enter");
  await decksAre(editor, ["Second"]);
  await editor.go("faces");
  await editor.namesStart(["Ben"]);
});

scenario("the deck that is being left cannot be edited", { forms }, async (editor) => {
  await editor.add(await photo("Ada.jpg", 1));
  await editor.button("My decks").click();
  const name = await editor.button("New deck").evaluate((/** @type {HTMLElement} */ button) => {
    button.click();
    /** @type {HTMLElement} */ (document.querySelector(".tab[data-screen=faces]")).click();
    const input = /** @type {HTMLInputElement} */ (document.querySelector(".face input"));
    input.focus();
    return [input.value, document.activeElement === input];
  });
  assert.deepEqual(name, ["Ada", false]);
  await editor.namesStart(["Cheeky"]);
  await editor.button("Edit Cheeky").click();
});

scenario(
  "a saved deck opens beside the others, as a zip or a folder",
  { forms },
  async (editor) => {
    const unfiled = editor.page.locator("header").getByText(UNFILED);
    await editor.add(await photo("Mia.jpg", 1));
    await entitle(editor, "Zoé is 7!");
    await unfiled.waitFor();
    const [zip, folder] = [await editor.download("Save the deck"), await editor.savedDeck()];
    assert.equal(basename(zip), "zoé-is-7-deck.zip");
    run(["build", zip, "-o", editor.freshFolder()]);
    // The download may have been cancelled, which only the user knows.
    assert.ok(await unfiled.isVisible());
    await editor.button("Save the deck").click();
    await editor.button("I have the file").click();
    await unfiled.waitFor({ state: "hidden" });
    await entitle(editor, "Later");
    await editor.page.reload();
    await unfiled.waitFor();

    await editor.choose(editor.button("Open a saved deck"), textFile("torn.zip", "?"));
    await editor.page.getByText("This is not a saved deck.").waitFor();
    assert.equal(await editor.page.title(), "Later");
    await editor.choose(editor.button("Open a saved deck"), zip);
    await decksAre(editor, ["Later", "Zoé is 7!"]);
    await unfiled.waitFor({ state: "hidden" });
    assert.equal(await editor.page.getByText("1 face added.").count(), 0);
    await editor.choose(editor.button("Open a deck’s folder"), folder);
    await decksAre(editor, ["Later", "Zoé is 7!", "Zoé is 7!"]);
    await editor.go("faces");
    await editor.namesStart(["Mia"]);
    assert.equal(await editor.button("Undo").getAttribute("aria-disabled"), "true");

    await editor.button("My decks").click();
    await editor.button("Wipe everything").click();
    await editor.button("Yes, wipe them").press("Enter");
    await editor.namesStart(["Cheeky"]);
    assert.equal(await storedRecords(editor), 0);
  },
);

scenario("the installed editor saves a deck too", { forms: ["installed"] }, async (editor) => {
  await editor.add(textFile("Mia.svg", bars(1)));
  await entitle(editor, "Party");
  assert.equal(basename(await editor.download("Download the cards")), "party-cards.pdf");
  const zip = await editor.download("Save the deck");
  assert.equal(basename(zip), "party-deck.zip");
  run(["build", zip, "-o", editor.freshFolder()]);
});

scenario("the one deck of release 312b02e is the first", { forms: ["hosted"] }, async (editor) => {
  const { page } = editor;
  editor.files.set("old.html", Buffer.from("<link rel=icon href=data:,>"));
  await page.goto(`${editor.address}old.html`);
  const text = 'title = "Old"\nfill = true\n[[face]]\nname = "Gran"\nart = "art/picture-1.jpg"\n';
  const jpeg = [...(await photo("", 1)).buffer];
  await page.evaluate(storeAsReleased, {
    "deck.toml": [...Buffer.from(text)],
    "art/picture-1.jpg": jpeg,
  });
  await page.goto(editor.address);
  await editor.namesStart(["Gran"]);
  await editor.button("My decks").click();
  await editor.button("New deck").click();
  await editor.namesStart(["Cheeky"]);
  await entitle(editor, "New");
  await decksAre(editor, ["Old", "New"]);
  await editor.button("Old").click();
  await editor.page.locator(".face[data-kind=photo] img[src^=blob]").waitFor();
});

/** @param {Editor} editor */
function watchStorage({ page }) {
  return page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const storage = { isRefused: false, asked: 0, requests: /** @type {IDBRequest[]} */ ([]) };
    Reflect.set(window, "storage", storage);
    IDBFactory.prototype.open = function (
      /** @type {string} */ name,
      /** @type {number=} */ version,
    ) {
      if (storage.isRefused) throw new DOMException("Connection lost", "UnknownError");
      const request = open.call(this, name, version);
      storage.requests.push(request);
      return request;
    };
    StorageManager.prototype.persist = async () => ++storage.asked > 0;
  });
}

/** @type {(editor: Editor, isRefused: boolean) => Promise<void>} */
function dropConnections({ page }, isRefused) {
  return page.evaluate((isRefused) => {
    const { requests } = Object.assign(Reflect.get(window, "storage"), { isRefused });
    for (const { readyState, result } of requests) if (readyState === "done") result.close();
  }, isRefused);
}

scenario("a dropped connection loses nothing", { forms, prepare: watchStorage }, async (editor) => {
  const warning = editor.page.getByRole("alert").filter({ hasText: "will not keep your deck" });
  await editor.add(await photo("Ada.jpg", 1));
  assert.equal(await editor.page.evaluate(() => Reflect.get(window, "storage").asked), 1);
  await dropConnections(editor, false);
  await editor.add(await photo("Ben.jpg", 2));
  assert.equal(await warning.count(), 0);

  await dropConnections(editor, true);
  await editor.add(await photo("Cy.jpg", 3));
  await warning.getByRole("button", { name: "Save the deck" }).waitFor();
  await editor.button("My decks").click();
  await editor.button("New deck").click();
  await editor.namesStart(["Cheeky"]);
  assert.ok(await editor.page.locator(".warning-board p").isVisible());
  await editor.button("My decks").click();
  await editor.button("Grimaces").click();
  await editor.saved(/Cy/);

  await editor.page.evaluate(() => (Reflect.get(window, "storage").isRefused = false));
  await warning.waitFor({ state: "detached" });
  await editor.page.reload();
  await editor.namesStart(["Ada", "Ben", "Cy"]);
});

scenario(
  "a deck that found storage full is warned of, and stored later",
  { forms },
  async (editor) => {
    const { page } = editor;
    await entitle(editor, "Party");
    await page.evaluate(() => {
      Reflect.set(window, "put", IDBObjectStore.prototype.put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await editor.add(await photo("Ada.jpg", 1));
    await editor.button("My decks").click();
    await editor.button("New deck").click();
    await page.getByText("the latest changes to “Party”").waitFor();
    await page.evaluate(() => void (IDBObjectStore.prototype.put = Reflect.get(window, "put")));
    await page.locator(".warning-board p").waitFor({ state: "detached" });
    await page.reload();
    await editor.button("My decks").click();
    await editor.button("Party").click();
    await editor.namesStart(["Ada"]);
  },
);

scenario("New deck shows it, though its language is another", { forms }, async (editor) => {
  await editor.go("look");
  await editor.field("Language").selectOption("de");
  await editor.page.locator("html[lang=de] .to-decks").click();
  await editor.page.locator(".decks-screen .sun").click();
  await editor.namesStart(["Cheeky"]);
});

/** @type {(editor: Editor, title: string) => Promise<void>} */
async function entitle(editor, title) {
  await editor.go("look");
  await editor.type("Title of the game", title);
  await eventually(async () => assert.equal(await editor.page.title(), title));
  await editor.go("faces");
}

/** @type {(editor: Editor, titles: string[]) => Promise<void>} */
async function decksAre(editor, titles) {
  await editor.button("My decks").click();
  const shown = editor.page.locator(".decks .offer");
  await eventually(async () => assert.deepEqual(await shown.allInnerTexts(), titles));
}

/** Runs in the page. The names and the records are that release's. @param {Record<string, number[]>} files */
async function storeAsReleased(files) {
  await new Promise((resolve) => (indexedDB.deleteDatabase("grimaces").onsuccess = resolve));
  const request = indexedDB.open("grimaces", 1);
  request.onupgradeneeded = () => {
    const [store, marks] = ["files", "marks"].map((it) => request.result.createObjectStore(it));
    for (const [path, bytes] of Object.entries(files)) {
      store.put({ blob: new Blob([Uint8Array.from(bytes)]), version: 1.7e15 }, path);
    }
    marks.put("1700000000000-0.5", "save");
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

/** How many records the page's databases hold. @param {Editor} editor */
function storedRecords({ page }) {
  return page.evaluate(async () => {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    let records = 0;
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
