// Framing a photo by hand, judged by the card that the core then draws.

import assert from "node:assert/strict";
import { PHONE, eventually, scenario } from "./support/editor.js";
import { colourAt, quarterOf, quartered } from "./support/pictures.js";

/** @import { Editor } from "./support/editor.js" */

/** Near the corners of a card's window, in reading order. */
const CORNERS = [
  [0.3, 0.25],
  [0.7, 0.25],
  [0.3, 0.8],
  [0.7, 0.8],
];

scenario("the mouse frames a photo, in one step to undo", {}, async (editor) => {
  const { x, y } = await openPhoto(editor);
  const { mouse } = editor.page;
  await editor.field("Zoom").fill("0.6");
  await cardShows(editor, ["red", "green", "blue", "yellow"]);

  const photo = editor.page.locator(".crop-card img");
  const before = await photo.boundingBox();
  await mouse.move(x - 150, y - 190);
  await mouse.down();
  await mouse.move(x + 50, y + 110, { steps: 4 });
  const held = await photo.boundingBox();
  assert.ok(before && held);
  assert.deepEqual([held.x - before.x, held.y - before.y].map(Math.round), [200, 300]);
  await mouse.up();
  await cardShows(editor, ["red", "red", "red", "red"]);

  await editor.button("Undo").click();
  await cardShows(editor, ["red", "green", "blue", "yellow"]);
  await editor.button("Turn").click();
  await cardShows(editor, ["blue", "red", "yellow", "green"]);
  await editor.saved(/rotate = 90/);
});

scenario("the keys frame a photo", {}, async (editor) => {
  await openPhoto(editor);
  await editor.page.getByRole("application").focus();
  for (const [key, times] of Object.entries({
    "+": 24,
    "Shift+ArrowLeft": 6,
    "Shift+ArrowUp": 6,
  })) {
    for (let press = 0; press < times; press++) await editor.page.keyboard.press(key);
  }
  await cardShows(editor, ["yellow", "yellow", "yellow", "yellow"]);
  await editor.button("Find the face").click();
  await eventually(async () => assert.doesNotMatch(await editor.saved(), /^crop/m));
});

scenario("two fingers frame a photo", PHONE, async (editor) => {
  const touch = await fingers(editor, await openPhoto(editor));
  // They spread from the middle of the green quarter, and bring it to the middle of the card.
  await touch("touchStart", [40, -40], [70, -40]);
  await touch("touchMove", [-30, -20], [80, -20]);
  await touch("touchMove", [-100, 0], [100, 0]);
  await touch("touchEnd");
  await cardShows(editor, ["green", "green", "green", "green"]);
});

scenario("a pinch may start beside the card", PHONE, async (editor) => {
  const touch = await fingers(editor, await openPhoto(editor));
  await touch("touchStart", [-150, 0]);
  await touch("touchStart", [-150, 0], [-100, 0]);
  for (const right of [-50, 0, 100]) await touch("touchMove", [-150, 0], [right, 0]);
  await touch("touchEnd");
  await editor.saved(/^crop = \[/m);
});

scenario("a scroll that starts on a slider changes nothing", PHONE, async (editor) => {
  await openPhoto(editor);
  const before = await editor.saved();
  for (const [label, right, down] of /** @type {const} */ ([
    ["Zoom", 1, -30],
    ["Straighten", 1, -30],
    ["Brightness", 1, -30],
    ["Brightness", 15, 1],
  ])) {
    assert.equal(await editor.saved(), before);
    await editor.field(label).evaluate((it) => it.scrollIntoView({ block: "center" }));
    const { x = 0, y = 0, width = 0 } = (await editor.field(label).boundingBox()) ?? {};
    const touch = await fingers(editor, { x: x + 0.7 * width, y: y + 20 });
    await touch("touchStart", [0, 0]);
    for (const step of [1, 2, 3]) await touch("touchMove", [step * right, step * down]);
    await editor.page.waitForTimeout(300);
    await touch("touchEnd");
    await editor.page.waitForTimeout(600);
  }
  await editor.saved(/^brightness/m);
});

scenario("under a name, the window shows what the card does", {}, async (editor) => {
  await editor.go("look");
  await editor.page.getByRole("checkbox", { name: "Print the names on the cards" }).check();
  await editor.go("faces");
  await openPhoto(editor);
  await editor.field("Zoom").fill("0.5");
  await editor.saved(/^crop = \[/m);
  await editor.settled();
  // The photo's middle, where green meets yellow, is as far down the one card as down the other.
  const [card, photo] = await Promise.all(
    [".crop-card", ".crop-card img"].map((it) => editor.page.locator(it).boundingBox()),
  );
  assert.ok(card && photo);
  const middle = (photo.y + photo.height / 2 - card.y) / card.height;
  const beside = [-0.015, 0.015].map((by) => quarterAt(editor, [0.7, middle + by]));
  assert.deepEqual(await Promise.all(beside), ["green", "yellow"]);
});

scenario("a tap takes someone who was not found, and then another", {}, async (editor) => {
  await openPhoto(editor);
  await tapAt(editor, 0.2, 0.8);
  await eventually(async () => assert.equal(await middleOfCard(editor), "blue"));
  await editor.button("Another card from this photo").click();
  await editor.page.getByRole("heading", { name: "Card 2 of 18" }).waitFor();
  await editor.page.getByText("1 face added. In place of: Piggy.").waitFor();
  await tapAt(editor, 0.8, 0.15);
  await eventually(async () => assert.equal(await middleOfCard(editor), "green"));
  await editor.button("Previous card").click();
  await eventually(async () => assert.equal(await middleOfCard(editor), "blue"));
});

scenario("a zoom and at once a turn keep the same part of the photo", {}, async (editor) => {
  await openPhoto(editor);
  await editor.page.evaluate(() => {
    const zoom = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
    Object.assign(zoom, { value: 0.6 }).dispatchEvent(new Event("input"));
    const surface = document.querySelector(".crop-surface");
    for (const key of Array(9).fill(["ArrowRight", "ArrowDown"]).flat()) {
      surface?.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
    }
  });
  await editor.button("Turn").click();
  await editor.saved(/rotate = 90/);
  await editor.settled();
  assert.equal(await middleOfCard(editor), "red");
});

/** Touches the screen, at distances from a spot. @param {Editor} editor @param {{ x: number, y: number }} spot */
async function fingers({ page }, { x, y }) {
  const screen = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...fingers: number[][]) => unknown} */
  return (type, ...fingers) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([right, down], id) => ({ x: x + right, y: y + down, id })),
    });
}

/** Gives the middle of the card's window. @param {Editor} editor */
async function openPhoto(editor) {
  await editor.add(await quartered("Party.jpg"));
  await editor.button("Edit Party").click();
  await editor.page.getByRole("radio", { name: "None" }).check();
  await editor.button("Whole picture").click();
  await editor.saved(/finish = "none"/, /crop = "none"/);
  await editor.settled();
  await editor.page.evaluate(() => scrollTo(0, 0));
  await editor.page.locator(".crop-surface[aria-busy=false]").waitFor();
  const box = await editor.page.locator(".crop-card .window").boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @type {(editor: Editor, x: number, y: number) => Promise<void>} */
async function tapAt({ page }, x, y) {
  const image = page.locator(".whole-photo img");
  const { width = 0, height = 0 } = (await image.boundingBox()) ?? {};
  await image.click({ position: { x: x * width, y: y * height } });
}

/** @type {(editor: Editor, spot: number[]) => Promise<string | undefined>} */
async function quarterAt({ page }, spot) {
  const card = page.locator(".printed .card").first();
  await card.scrollIntoViewIfNeeded();
  return quarterOf(await colourAt(card, spot));
}

/** @param {Editor} editor */
function middleOfCard(editor) {
  return quarterAt(editor, [0.5, 0.5]);
}

/** @type {(editor: Editor, quarters: string[]) => Promise<unknown>} */
function cardShows(editor, quarters) {
  return eventually(async () => {
    assert.deepEqual(await Promise.all(CORNERS.map((spot) => quarterAt(editor, spot))), quarters);
  });
}
