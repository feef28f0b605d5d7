// The main journey in WebKit and in Firefox, from a file and from a server.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { firefox, webkit } from "./support/engines.js";
import { eventually } from "./support/patience.js";
import { assertSameToTheEye, read } from "./support/pdf.js";
import { photo } from "./support/pictures.js";
import { host, run, singleFile } from "./support/program.js";

/** @import { Engine } from "./support/engines.js" */

/** A driver that never answers must not hold up the rest. */
const timeout = 300_000;

for (const start of [webkit, firefox]) {
  test(`photos become named cards, and outlast a reload, in ${start.name}`, async (t) => {
    const scratch = mkdtempSync(join(tmpdir(), "grimaces-"));
    const [engine, site] = [await start(scratch), await host()];
    t.after(async () => {
      await Promise.all([engine.quit(), site.stop()]);
      rmSync(scratch, { recursive: true, maxRetries: 10 });
    });
    const addresses = { file: pathToFileURL(singleFile()).href, hosted: site.address };
    for (const [form, address] of Object.entries(addresses)) {
      const folder = mkdtempSync(join(scratch, form));
      await t.test(`[${form}]`, { timeout }, () => journey(new User(engine, folder), address));
    }
  });
}

/** @type {(user: User, address: string) => Promise<void>} */
async function journey(user, address) {
  await user.engine.visit(address);
  const photos = [await photo("Mia.jpg", 1), await photo("IMG_0042.jpg", 2)];
  await user.enter(
    "input[type=file]",
    photos.map((it) => user.keep(it.name, it.buffer)).join("\n"),
  );
  await user.find(".face[data-kind=photo]:nth-child(2)");
  await user.enter(".face:nth-child(2) > input", "Grandpa");
  await user.find("[aria-label='Edit Grandpa']");
  await user.click(".tab[data-screen=look]");
  await user.click("[data-key='cards.captions']");
  await user.click(".tab[data-screen=check]");
  await user.find(".verdict:not(.waiting)");

  await user.engine.visit("about:blank");
  await user.engine.visit(address);
  await user.find("[aria-label='Edit Mia']");
  const cards = await user.download(".actions .red");
  assert.match(read(cards).text, /Grandpa/);
  run(["build", await user.download(".keeping .button"), "-o", user.folder]);
  assertSameToTheEye(cards, join(user.folder, "cards.pdf"));

  await user.click(".to-decks");
  await user.click(".decks-screen .sun");
  await user.find(".face[data-kind=built-in]:first-child");
  await user.click(".to-decks");
  await user.find(".decks img[src^=blob]");
  await user.click(".decks .offer");
  await user.find("[aria-label='Edit Mia']");
}

/** Each step waits for what it needs, and none for a time. */
class User {
  /** @param {Engine} engine @param {string} folder */
  constructor(engine, folder) {
    this.engine = engine;
    this.folder = folder;
  }

  /** @param {string} selector */
  find(selector) {
    return eventually(async () => {
      const found = await this.engine.run("return document.querySelector(arguments[0])", [
        selector,
      ]);
      if (found) return found;
      const text = await this.engine.run("return document.body.innerText", []);
      throw new Error(`There is no ${selector} on this page:\n${text}`);
    });
  }

  /** @param {string} selector */
  async click(selector) {
    await this.engine.run("arguments[0].click()", [await this.find(selector)]);
  }

  /** @type {(selector: string, text: string) => Promise<unknown>} */
  async enter(selector, text) {
    return this.engine.type(await this.find(selector), text);
  }

  /** Takes the file where the page hands it to the browser. @param {string} selector */
  async download(selector) {
    await this.engine.run(`(${catchDownload})()`, []);
    await this.click(selector);
    const link = await this.find("a.caught");
    const [name, address] = await this.engine.run(
      "const [link] = arguments; link.remove(); return [link.download, link.href]",
      [link],
    );
    return this.keep(`got-${name}`, Buffer.from(address.split(",")[1], "base64"));
  }

  /** @type {(name: string, bytes: Buffer) => string} */
  keep(name, bytes) {
    writeFileSync(join(this.folder, name), bytes);
    return join(this.folder, name);
  }
}

/** Runs in the page. The next download becomes a link there, with the file's bytes in it. */
function catchDownload() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (file) => {
    if (!(file instanceof File) || file.type === "image/jpeg") return createObjectURL(file);
    URL.createObjectURL = createObjectURL;
    const reader = new FileReader();
    reader.onload = () => {
      const link = { className: "caught", download: file.name, href: reader.result };
      document.body.append(Object.assign(document.createElement("a"), link));
    };
    reader.readAsDataURL(file);
    return "";
  };
  HTMLAnchorElement.prototype.click = () => {};
}
