// Cut-outs and the brush, look-alikes and picking, the words of a present, and printing sooner.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { eventually, scenario } from "./support/editor.js";
import { assertSameBytes, assertSameToTheEye, read } from "./support/pdf.js";
import { colourAt, photo } from "./support/pictures.js";
import { run } from "./support/program.js";

/** @import { Editor } from "./support/editor.js" */

const SAMPLES = fileURLToPath(new URL("../../../shared/samples/grimaces", import.meta.url));
/** Real portraits are not part of the repository. */
const withPortraits = existsSync(SAMPLES) ? scenario : () => {};

/** @type {(name: string) => import("./support/pictures.js").Upload} */
function portrait(name) {
  return {
    name: basename(name),
    mimeType: "image/jpeg",
    buffer: readFileSync(join(SAMPLES, name)),
  };
}

/** @type {(editor: Editor, name: string | RegExp) => Promise<void>} */
function tap({ page }, name) {
  return page.getByRole("radio", { name, exact: true }).first().check();
}

withPortraits("a stroke rubs out what it covers, in build too", {}, async (editor) => {
  await editor.add(portrait("happy.jpg"));
  await editor.own.locator(".cover").click();
  await tap(editor, "Faded");
  await editor.saved(/background = "fade"/);
  await tap(editor, "Cut out");
  await editor.unfold("Mend the outline");
  await tap(editor, "Rub out");
  const card = editor.page.locator(".brush-card > .card");
  await card.scrollIntoViewIfNeeded();
  await editor.settled();
  const isGround = async () => Math.min(...(await colourAt(card, [0.5, 0.5]))) > 215;
  assert.equal(await isGround(), false);

  const { x, y, width, height } = (await card.boundingBox()) ?? assert.fail();
  await editor.page.mouse.move(x + 0.1 * width, y + height / 2);
  await editor.page.mouse.down();
  await editor.page.mouse.move(x + 0.9 * width, y + height / 2, { steps: 5 });
  await editor.page.mouse.up();
  await eventually(async () => assert.ok(await isGround()));
  await editor.saved(/paint = "remove"/);
  const cards = await editor.download("Download the cards");
  assertSameToTheEye(cards, join(await editor.built(), "cards.pdf"));
  await editor.button("Undo").click();
  await card.scrollIntoViewIfNeeded();
  await eventually(async () => assert.equal(await isGround(), false));
});

/** @param {Editor} editor */
function olderDeck({ folder }) {
  mkdirSync(folder);
  writeFileSync(join(folder, "us.jpg"), portrait("happy.jpg").buffer);
  writeFileSync(join(folder, "deck.toml"), 'fill = true\n[[face]]\nart = "us.jpg"\n');
}

withPortraits(
  "an older deck is offered the new look, once",
  { forms: ["installed"], prepare: olderDeck },
  async (editor) => {
    await editor.button("Cut them out").click();
    await editor.saved(/background = "auto"/);
    await editor.button("Cut them out").waitFor({ state: "hidden" });
  },
);

withPortraits(
  "alike photos are retaken, or said to differ",
  { forms: ["installed"] },
  async (editor) => {
    await editor.add(...[2006, 2007].map((it) => portrait(`../sittings/a/IMG_${it}.jpg`)));
    await editor.go("check");
    await editor.page.getByRole("button", { name: /^Retake / }).click();
    await editor.page.locator(".booth").waitFor();
    await editor.page.goBack();
    await editor.button("These are different").click();
    await editor.saved(/unlike = \[1\][^]*unlike = \[1\]/);
    await editor.button("These are different").waitFor({ state: "hidden" });
  },
);

scenario(
  "a pile is thinned out, with a choice swapped",
  { forms: ["installed"] },
  async (editor) => {
    await editor.go("look");
    await editor.unfold("A shorter or longer game");
    await editor.type("Faces in the deck", "4");
    await editor.saved(/faces = 4/);
    await editor.go("faces");
    const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
    await editor.add(
      ...(await Promise.all(names.map((it, seed) => photo(`${it}.jpg`, seed, [450, 650])))),
    );
    await editor.button("Undo").click();
    await editor.button("Pick the best 4").waitFor({ state: "hidden" });
    await editor.button("Redo").click();
    await editor.button("Pick the best 4").click();
    const tiles = editor.page.locator(".pick-screen .tile");
    await tiles.locator("input:checked").nth(3).waitFor();
    const ticks = await tiles.locator("input").all();
    const were = await Promise.all(ticks.map((tick) => tick.isChecked()));
    const swapped = [were.indexOf(true), were.indexOf(false)];
    for (const place of swapped) await ticks[place].click();
    await editor.button("Keep the 4 ticked").click();
    await editor.namesStart(names.filter((_, place) => were[place] !== swapped.includes(place)));
    assert.equal(await editor.tiles.count(), 4);
    await editor.button("Undo").click();
    await editor.namesStart(names);
  },
);

scenario("the cover and the box follow the words as they are typed", {}, async (editor) => {
  await editor.go("look");
  const box = editor.page.locator(".present .box-walls");
  await box.scrollIntoViewIfNeeded();
  await editor.settled();
  const before = await box.getAttribute("src");
  await editor.field("Dedication").fill("For <b>Mia</b>");
  await eventually(async () => assert.notEqual(await box.getAttribute("src"), before));
  await editor.type("Line under the title", "Best in town");
  await tap(editor, /^Feelings/);
  await editor.saved(/dedication = "For <b>Mia<\/b>"/, /tagline = "Best in town"/, /"feelings"/);
  await editor.go("faces");
  await editor.namesStart(["Happy", "Sad"]);
});

scenario("a quick start, and a printer with one side", {}, async (editor) => {
  await editor.go("print");
  assert.equal(read(await editor.download("Quick start")).pages, 4);
  await tap(editor, /^No\b/);
  await editor.saved(/backs = "by-hand"/);
  const out = editor.freshFolder();
  run(["build", "--backs", "by-hand", "-o", out]);
  assertSameBytes(await editor.download("Get the fronts"), join(out, "cards.pdf"));
  assertSameBytes(await editor.download("Get the backs"), join(out, "backs.pdf"));
});
