// Opens the editor in either form, and does what a user does there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PATIENCE_MS, eventually } from "./patience.js";
import { BROWSER_LOCALE, edit, host, launch, run, singleFile } from "./program.js";

/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { Upload } from "./pictures.js" */
/** @typedef {"installed" | "file" | "hosted"} Form */

export { eventually };

/** @type {Form[]} */
export const BOTH = ["installed", "file"];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

export function sharedBrowser() {
  return (browser ??= launch());
}

/**
 * A test for each form. It also fails if the page logs an error, or asks anything of anyone else.
 * @param {string} name
 * @param {BrowserContextOptions & { forms?: Form[], prepare?: (editor: Editor) => unknown }} options
 * @param {(editor: Editor) => Promise<void>} body
 */
export function scenario(name, { forms = BOTH, prepare, ...options }, body) {
  for (const form of forms) {
    test(`${name} [${form}]`, async (t) => {
      const usual = { locale: BROWSER_LOCALE, viewport: { width: 1280, height: 800 } };
      const context = await (await sharedBrowser()).newContext({ ...usual, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(spaceOutTaps);
      const editor = new Editor(form, await context.newPage());
      t.after(async () => {
        await context.close();
        await editor.stop();
        rmSync(editor.scratch, { recursive: true });
      });
      await prepare?.(editor);
      await editor.start();
      await body(editor);
      assert.deepEqual(editor.faults, []);
    });
  }
}

/**
 * Runs in the page. A test aims faster than a hand, and the page would take two of its clicks that
 * fall on one spot for a double tap. So each is dated a second after the last.
 */
function spaceOutTaps() {
  let clicks = 0;
  const redate = (/** @type {Event} */ event) =>
    event.isTrusted && Object.defineProperty(event, "timeStamp", { value: 1000 * ++clicks });
  addEventListener("click", redate, { capture: true });
}

export class Editor {
  scratch = mkdtempSync(join(tmpdir(), "grimaces-"));
  folder = join(this.scratch, "deck");
  address = "";
  /** @type {string[]} */
  faults = [];
  stop = async () => {};
  /** What the host serves, by name. @type {Map<string, Buffer>} */
  files = new Map();

  /**
   * @param {Form} form
   * @param {Page} page
   */
  constructor(form, page) {
    this.form = form;
    this.page = page;
    this.tiles = page.locator(".face");
    this.own = page.locator(".face:not([data-kind=built-in])");
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (message) => {
      // A refusal is an answer with a status of 400 or more, which Chromium logs.
      const isRefusal = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isRefusal) this.faults.push(message.text());
    });
    page.context().on("request", (request) => {
      const url = request.url();
      const isOwn = url.startsWith(this.address);
      if (!isOwn && !/^(blob|data):/.test(url)) this.faults.push(`A request left for ${url}`);
    });
  }

  async start() {
    if (this.form === "file") this.address = pathToFileURL(singleFile()).href;
    else Object.assign(this, await (this.form === "hosted" ? host() : edit(this.folder)));
    await this.page.goto(this.address);
    await this.page.locator(".face, .problem").first().waitFor();
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} label */
  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** @param {string} screen */
  async go(screen) {
    const exit = this.page.locator(".booth-bar button").first();
    if (await exit.isVisible()) await exit.click();
    await this.page.locator(`.tab[data-screen=${screen}]`).click();
  }

  /** @param {string} title */
  async unfold(title) {
    const fold = this.page.locator("summary", { hasText: title });
    await fold.waitFor({ state: "attached" });
    const outer = fold.locator("xpath=../ancestor::details[not(@open)]/summary");
    if ((await outer.count()) > 0) await outer.click();
    await fold.click();
  }

  /** @type {(label: string, text: string) => Promise<void>} */
  async type(label, text) {
    await this.field(label).fill(text);
    await this.field(label).blur();
  }

  /** Chooses files on the first screen, and waits until they are dealt with. @param {Upload[]} files */
  async add(...files) {
    await this.page.locator("input[type=file][multiple]").setInputFiles(files);
    await this.page.locator(".notice[data-topic=add]").waitFor({ state: "detached" });
  }

  /** @type {(button: Locator, file: Upload | string) => Promise<void>} */
  async choose(button, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), button.click()]);
    await chooser.setFiles(file);
  }

  /** @param {string[]} expected The first names in the grid. */
  async namesStart(expected) {
    await eventually(async () => {
      const names = await this.tiles
        .locator("input")
        .evaluateAll((inputs) => inputs.map((input) => /** @type {any} */ (input).value));
      assert.deepEqual(names.slice(0, expected.length), expected);
    });
  }

  /** Waits until all that is in view has been drawn. */
  async settled() {
    const busy = () =>
      [...document.querySelectorAll("[aria-busy=true], .behind, progress")]
        .filter((element) => {
          const { top, bottom, left, right } = element.getBoundingClientRect();
          const isInView = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
          return isInView && element.checkVisibility();
        })
        .map((element) => `${element.parentElement?.className} > ${element.className}`);
    await eventually(async () => assert.deepEqual(await this.page.evaluate(busy), []));
  }

  /** Presses a button, and gives the path of the file that it downloads. @param {string} name */
  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).first().click(),
    ]);
    const path = join(this.freshFolder(), download.suggestedFilename());
    await download.saveAs(path);
    const close = this.page.locator(".notice[data-topic=printing] > button");
    if (await close.isVisible()) await close.click();
    return path;
  }

  /** The deck as a folder: the one being edited, or the saved zip unpacked. */
  async savedDeck() {
    if (this.form === "installed") return this.folder;
    const folder = this.freshFolder();
    execFileSync("unzip", ["-q", await this.download("Save the deck"), "-d", folder]);
    return folder;
  }

  /** Waits for `deck.toml` to say something. @param {...RegExp} patterns */
  async saved(...patterns) {
    let text = "";
    await eventually(async () => {
      text = readFileSync(join(await this.savedDeck(), "deck.toml"), "utf8");
      for (const pattern of patterns) assert.match(text, pattern);
    });
    return text;
  }

  /** The folder that `build` writes for the saved deck. */
  async built() {
    const out = this.freshFolder();
    run(["build", await this.savedDeck(), "-o", out]);
    return out;
  }

  freshFolder() {
    return mkdtempSync(join(this.scratch, "files-"));
  }
}
