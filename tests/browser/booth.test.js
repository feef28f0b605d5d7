// The booth, with Chromium's fake camera.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, eventually, scenario } from "./support/editor.js";
import { bars, colourAt, photo, textFile } from "./support/pictures.js";

/** @import { Editor } from "./support/editor.js" */

const permissions = ["camera"];

scenario("one key takes and keeps photos, each with its pose", { permissions }, async (editor) => {
  const { page } = editor;
  await editor.go("booth");
  await posing(editor, "Cheeky");
  await page.getByText("Stick your tongue out", { exact: false }).first().waitFor();
  const video = await page.locator("video").evaluateHandle((video) => /** @type {any} */ (video));
  assert.equal(await video.evaluate((video) => getComputedStyle(video).scale), "-1 1");

  await shoot(editor);
  await page.keyboard.press("ArrowLeft");
  await shoot(editor);
  await page.keyboard.press("Space");
  await posing(editor, "Fish");
  await page.keyboard.press("ArrowRight");
  await posing(editor, "Lion");
  await shoot(editor);
  await page.keyboard.press("Space");
  await editor.button("Lion, done").waitFor();

  await editor.go("faces");
  assert.equal(await video.evaluate((video) => video.srcObject.active), false);
  await editor.own.getByRole("button", { name: "Edit Lion" }).waitFor();
  assert.equal(await editor.tiles.count(), 18);
  assert.equal(await editor.own.count(), 2);
  await editor.saved(/name = "Lion"\nart = "[^"]*\.jpg"\npose = .*roaring/);
});

scenario("a ticked face is named before a photo replaces it", { permissions }, async (editor) => {
  await editor.button("Built-in faces").click();
  await editor.page.getByRole("checkbox", { name: "Cheeky" }).uncheck();
  await editor.page.getByRole("checkbox", { name: "Sad", exact: true }).check();
  await editor.go("booth");
  await editor.page.getByText("This photo will take the place of Fish.").waitFor();
});

scenario("a photo is stored unmirrored, at the camera’s size", { permissions }, async (editor) => {
  const { page } = editor;
  // Black on the camera's left, and white on its right.
  await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    setInterval(() => {
      Object.assign(context, { fillStyle: "black" }).fillRect(0, 0, 800, 1200);
      Object.assign(context, { fillStyle: "white" }).fillRect(800, 0, 800, 1200);
    }, 100);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  });
  await editor.go("booth");
  await posing(editor, "Cheeky");
  await shoot(editor);
  await page.keyboard.press("Space");
  const card = editor.button("Cheeky, done").locator("img");
  await eventually(async () => {
    const [[left], [right]] = await Promise.all([0.3, 0.7].map((x) => colourAt(card, [x, 0.5])));
    assert.ok(left < 100 && right > 155, `${left} should be dark and ${right} light`);
  });
  await editor.go("faces");
  const art = join(await editor.savedDeck(), "art");
  const [stored] = readdirSync(art).filter((name) => name.endsWith(".jpg"));
  const heightThenWidth = Buffer.from([1200 >> 8, 1200 & 255, 1600 >> 8, 1600 & 255]);
  assert.ok(readFileSync(join(art, stored)).includes(heightThenWidth));
});

scenario("taps fill the last gap, to a cheer", { ...PHONE, permissions }, async (editor) => {
  const others = [];
  for (let seed = 1; seed < 18; seed++) others.push(await photo(`${seed}.jpg`, seed, [440, 640]));
  await editor.add(...others);
  await editor.go("booth");
  await editor.button("Take the photo").tap();
  await editor.button("Keep it!").tap();
  await editor.page.getByRole("heading", { name: "Hooray, the deck is full!" }).waitFor();
  await editor.button("All the faces").tap();
  await editor.page.getByRole("heading", { name: "18 of 18 faces are yours" }).waitFor();
});

const installed = { permissions, forms: /** @type {["installed"]} */ (["installed"]) };

scenario(
  "a double tap keeps once, and Space after Undo is the shutter’s",
  installed,
  async (editor) => {
    const { page } = editor;
    await editor.go("booth");
    for (const [pose, next] of [
      ["Cheeky", "Fish"],
      ["Fish", "Lion"],
    ]) {
      await posing(editor, pose);
      await shoot(editor);
      await editor.button("Keep it!").dblclick({ delay: 100 });
      await posing(editor, next);
      assert.equal(await page.locator("[data-phase=ready]").count(), 1);
    }
    await editor.button("Undo").click();
    await editor.button("Fish, done").waitFor({ state: "detached" });
    await shoot(editor);
    await editor.button("Leave the booth").click();
    await editor.button("Throw it away").click();
    assert.equal(await editor.own.count(), 1);
    // The camera gives 640 × 480, or more.
    assert.equal(await page.locator("[data-code=low-resolution]").count(), 0);
  },
);

scenario("a new photo keeps the name, whichever grimace it is of", installed, async (editor) => {
  await editor.add(await photo("Mia.jpg", 1));
  await editor.button("Edit Mia").click();
  await editor.button("A new photo").click();
  await editor.button("Skip").click();
  await editor.page.getByText("This photo will take the place of Mia.").waitFor();
  await shoot(editor);
  await editor.page.keyboard.press("Space");
  assert.doesNotMatch(await editor.saved(/name = "Mia"\nart = "art\/picture-2.jpg"/), /picture-1/);
});

scenario("a photo that cannot be kept stays on show", installed, async (editor) => {
  await editor.go("booth");
  await posing(editor, "Cheeky");
  await shoot(editor);
  await editor.stop();
  await editor.button("Keep it!").click();
  assert.match(await editor.download("Download this photo"), /cheeky\.jpg$/);
  await posing(editor, "Cheeky");
});

scenario("the booth says when a deck is short, or would grow", installed, async (editor) => {
  await editor.add(...Array.from({ length: 18 }, (_, face) => textFile(`${face}.svg`, bars(face))));
  await editor.go("booth");
  await editor.button("Owl").click();
  await editor.page.getByText("would make it 19 faces").waitFor();
  await shoot(editor);
  await editor.page.keyboard.press("Space");
  await editor.page.getByText(/grown to 19 faces.* \d+ sheets/).waitFor();

  const templates = join(import.meta.dirname, "../../templates");
  const packs = ["deck.toml", "feelings.toml"].map((it) => readFileSync(join(templates, it)));
  const faces = (packs.join("").match(/^pose = .*/gm) ?? []).map((pose, face) => {
    writeFileSync(join(editor.folder, `${face}.svg`), bars(face));
    return `[[face]]\nart = "${face}.svg"\n${pose}\n`;
  });
  writeFileSync(join(editor.folder, "deck.toml"), `[rules]\nfaces = 42\n${faces.join("")}`);
  await editor.page.getByText("still has room for 6 faces").waitFor();
});

scenario("a refused camera has a way on", { permissions: [] }, async (editor) => {
  await editor.go("booth");
  await editor.page.getByRole("heading", { name: "The camera is not allowed" }).waitFor();
  await editor.choose(editor.button("Add pictures"), await photo("Mia.jpg", 1));
  await editor.namesStart(["Mia"]);
});

/** @type {(editor: Editor, name: string) => Promise<void>} */
function posing({ page }, name) {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

/** @param {Editor} editor */
async function shoot(editor) {
  await eventually(async () => {
    await editor.page.keyboard.press("Space");
    assert.equal(await editor.page.locator("[data-phase=counting]").count(), 1);
  });
  await editor.button("Keep it!").waitFor();
}

scenario(
  "a photo on show is what Undo takes back, and is not left unasked",
  installed,
  async (editor) => {
    await editor.add(await photo("Mia.jpg", 1));
    await editor.go("booth");
    await posing(editor, "Cheeky");
    assert.equal(await editor.button("Undo").last().getAttribute("aria-disabled"), "true");
    await shoot(editor);
    await editor.page.keyboard.press("Control+z");
    await shoot(editor);
    const keep = editor.page.getByRole("dialog").getByRole("button", { name: "Keep it!" });
    await editor.button("Lion").click();
    await keep.click();
    await editor.button("Cheeky, done").waitFor();
    await shoot(editor);
    await editor.page.goBack();
    await keep.click();
    await editor.namesStart(["Mia", "Cheeky", "Lion"]);
    assert.equal(await editor.own.count(), 3);
  },
);
