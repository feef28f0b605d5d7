// What was chosen stays chosen, and what the page says of it is true.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PHONE, eventually, scenario } from "./support/editor.js";
import { read } from "./support/pdf.js";
import { bars, photo, textFile } from "./support/pictures.js";
import { singleFile } from "./support/program.js";

/** @import { Editor, Form } from "./support/editor.js" */

/** @type {Record<string, Form[]>} */
const { file, installed } = { file: ["file"], installed: ["installed"] };

/** Drawings whose files give them no names. @param {number} count */
function drawings(count) {
  return Array.from({ length: count }, (_, it) => textFile(`IMG_${1000 + it}.svg`, bars(it + 1)));
}

/** A drawing that pulls the built-in Lion's grimace, beside that face. @param {Editor} editor */
function withTwins({ folder }) {
  mkdirSync(folder);
  writeFileSync(join(folder, "mia.svg"), bars(1));
  writeFileSync(join(folder, "leo.svg"), bars(2));
  const face = (/** @type {string} */ art, /** @type {string} */ eyes) =>
    `[[face]]\nart = "${art}"\npose = { lips = "o", eyes = "${eyes}" }\n`;
  const faces = face("mia.svg", "up") + face("leo.svg", "down") + face("builtin:lion", "shut");
  writeFileSync(join(folder, "deck.toml"), `fill = true\n${faces}`);
}

scenario("own cards come first, and the face that gave way is named", PHONE, async (editor) => {
  await editor.add(await photo("Ada.jpg", 1));
  await editor.page.getByText("In place of: Whistle.").waitFor();
  const { y = Infinity } = (await editor.own.boundingBox()) ?? {};
  assert.ok(y < PHONE.viewport.height / 2, `the first card starts at ${y}`);
});

scenario("the first upload into a new folder keeps each card’s id", {}, async (editor) => {
  await editor.button("Edit Lion").click();
  await editor.choose(editor.button("Another picture"), await photo("Ada.jpg", 1));
  await editor.page.locator(".crop-surface").waitFor();
  await editor.go("faces");
  await editor.namesStart(["Cheeky", "Fish", "Ada", "Moose"]);
  await editor.button("Edit Whistle").waitFor();
});

scenario("no offer shows while the deck is still loading", {}, async ({ page, tiles }) => {
  await page.addInitScript(() => {
    const isOffer = (/** @type {Element} */ it) =>
      it.textContent === "Cut them out" && it.checkVisibility();
    new MutationObserver(() => {
      if ([...document.querySelectorAll("button")].some(isOffer)) console.error("An offer shows.");
    }).observe(document, { subtree: true, childList: true });
  });
  await page.reload();
  await tiles.first().waitFor();
});

scenario("a calibrated edge outlasts a change of mind about the printer", {}, async (editor) => {
  await editor.go("print");
  await editor.unfold("Line up the backs");
  await editor.button("Change the edge").click();
  const notice = editor.page.locator(".notice[data-topic=edge]");
  await notice.waitFor();
  const sides = editor.page.getByRole("group", { name: "Can your printer do both sides?" });
  await sides.getByRole("radio", { name: /^No/ }).check();
  await editor.page.locator(".by-hand").waitFor();
  assert.equal(await notice.count(), 0);
  await sides.getByRole("radio", { name: /^Yes/ }).check();
  await editor.saved(/backs = "duplex-short"/);
});

scenario("arrow keys pass the other team’s colour without taking it", {}, async (editor) => {
  await editor.go("look");
  const inks = editor.page.getByRole("group", { name: "Colour of team 1" });
  await inks.getByRole("radio", { name: "Red", exact: true }).press("ArrowRight");
  const name = (/** @type {number} */ team) => editor.field(`Name of team ${team}`).inputValue();
  await eventually(async () => assert.deepEqual([await name(1), await name(2)], ["Blue", "Green"]));
});

scenario(
  "a tick among the best outlasts leaving, and is what Undo takes back",
  {},
  async (editor) => {
    await editor.add(...drawings(20));
    const open = () => editor.page.getByRole("button", { name: /^Pick the best/ }).click();
    await open();
    await editor.page.getByRole("checkbox", { checked: true }).first().click();
    await editor.go("faces");
    await open();
    await editor.button("Keep the 17 ticked").waitFor();
    await editor.button("Undo").click();
    await editor.button("Keep the 18 ticked").waitFor();
    assert.equal(await editor.page.getByRole("checkbox").count(), 20);
  },
);

scenario("teams that swap colours keep the colours’ names", {}, async (editor) => {
  await editor.go("look");
  for (const [team, ink] of ["Green", "Red"].entries()) {
    const inks = editor.page.getByRole("group", { name: `Colour of team ${team + 1}` });
    await inks.getByRole("radio", { name: ink, exact: true }).check();
  }
  const name = (/** @type {number} */ team) => editor.field(`Name of team ${team}`).inputValue();
  await eventually(async () => assert.deepEqual([await name(1), await name(2)], ["Green", "Red"]));
});

scenario("a title is typed afresh, and a dedication in lines", {}, async (editor) => {
  await editor.go("look");
  await editor.field("Title of the game").pressSequentially("Mia is 7");
  await editor.type("Dedication", "For Mia\nFrom Gran");
  await editor.saved(/^title = "Mia is 7"/m, /For Mia\\u000aFrom Gran/);
  await editor.page.locator("header").getByText("Mia is 7").waitFor();
});

scenario("an error on Look is shown where the user is", PHONE, async (editor) => {
  await editor.go("look");
  await editor.unfold("Card sizes");
  await editor.type("Another large size", "250 x 280 mm");
  await editor.page.locator(".notice.bad").waitFor();
});

scenario("a one-sided printer is calibrated by scale A alone", {}, async (editor) => {
  await editor.go("print");
  await editor.page.getByRole("radio", { name: /^No Feed/ }).check();
  await editor.unfold("Line up the backs");
  await editor.unfold("Still not right?");
  await editor.type("Scale A", "3 mm");
  assert.doesNotMatch(await editor.saved(/^back_offset = \[3(\.0)?, 0/m), /^back_angle/m);
});

scenario(
  "the best are on offer after a reload, and never lack a named card",
  {},
  async (editor) => {
    const unticked = editor.page.locator(".tile:not(:has(:checked))");
    await editor.add(...drawings(20));
    await editor.page.reload();
    await editor.button("Pick the best 18").click();
    const loser = await unticked.first().locator(".tile-label").innerText();
    await editor.go("faces");
    await editor.type(`Name of face ${loser.split(" ")[1]}`, "Mia");
    await editor.button("Pick the best 18").click();
    assert.ok(await editor.page.getByRole("checkbox", { name: "Mia" }).isChecked());
    assert.equal(await unticked.count(), 2);
    await editor.button("Undo").click();
    await editor.page.getByRole("checkbox", { name: "Mia" }).waitFor({ state: "detached" });
  },
);

scenario(
  "a retake with no camera replaces its card, and ends on Check",
  { forms: installed, prepare: withTwins },
  async (editor) => {
    await editor.go("check");
    await editor.button("Retake Leo").click();
    await editor.choose(editor.button("Add pictures"), await photo("Ada.jpg", 1));
    await editor.page.getByRole("heading", { name: "Will it play well?" }).waitFor();
    assert.doesNotMatch(await editor.saved(/picture-1/), /leo\.svg/);
  },
);

scenario(
  "a retake may pull another grimace",
  { forms: installed, prepare: withTwins, permissions: ["camera"] },
  async (editor) => {
    await editor.go("check");
    await editor.button("Retake Leo").click();
    await editor.button("Owl").click();
    await editor.button("Take the photo").click();
    await editor.button("Keep it!").click();
    await editor.page.getByRole("heading", { name: "Will it play well?" }).waitFor();
    assert.doesNotMatch(await editor.saved(/picture-1/), /leo\.svg/);
  },
);

scenario(
  "a built-in look-alike that is removed brings another",
  { forms: installed, prepare: withTwins },
  async (editor) => {
    await editor.go("check");
    await editor.button("Remove Lion").first().click();
    const saved = await editor.saved(/^(?![^]*builtin:lion)/);
    assert.equal(saved.match(/\[\[face\]\]/g)?.length, 18);
  },
);

scenario("Escape throws no photo away", { permissions: ["camera"] }, async (editor) => {
  await editor.go("booth");
  await editor.button("Take the photo").click();
  await editor.button("Keep it!").waitFor();
  await editor.page.keyboard.press("Escape");
  await editor.button("Leave the booth").click();
  await editor.page.getByRole("dialog").waitFor();
  await editor.page.keyboard.press("Escape");
  await editor.own.waitFor();
});

scenario("an import that was cut off is told of on return", {}, async (editor) => {
  editor.page.on("dialog", (dialog) => dialog.accept());
  const photos = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((it) => photo(`${it}.jpg`, it)));
  await editor.page.locator("input[type=file][multiple]").setInputFiles(photos);
  await editor.page.reload();
  await editor.page.getByText(/Adding was cut off.*8\.jpg/).waitFor();
});

scenario(
  "a European with an American browser gets A4",
  { forms: file, locale: "en-US", timezoneId: "Europe/Oslo" },
  async (editor) => {
    await editor.button("Download the cards").click();
    await editor.page.getByText("Paper: A4.").waitFor();
  },
);

scenario("the whole game has its box", {}, async (editor) => {
  await editor.go("print");
  const listing = execFileSync("unzip", ["-l", await editor.download("Get the whole game")]);
  assert.match(String(listing), /box\.pdf/);
});

for (const standalone of [false, true]) {
  /** @param {Editor} editor */
  const prepare = ({ page }) =>
    page.addInitScript((standalone) => {
      Object.assign(navigator, { standalone, canShare: () => true, share: async () => {} });
    }, standalone);
  const name = standalone ? "a home screen shares, and downloads nothing" : "a zip is not shared";
  scenario(name, { ...PHONE, forms: file, prepare }, async (editor) => {
    let downloads = 0;
    editor.page.on("download", () => downloads++);
    await editor.button("Save the deck").click();
    await editor.button("I have the file").waitFor();
    await editor.page.waitForTimeout(500);
    assert.deepEqual(
      [await editor.button("Share").count(), downloads],
      standalone ? [1, 0] : [0, 1],
    );
  });
}

/** @param {Editor} editor */
function withWords({ folder }) {
  mkdirSync(folder);
  writeFileSync(join(folder, "deck.toml"), 'fill = true\nwords = "words.toml"\n');
  writeFileSync(join(folder, "words.toml"), '[cover]\ntime = "All evening"\n');
}

scenario(
  "a words file outlasts an edit, a zip, and being opened anew",
  { forms: installed, prepare: withWords },
  async (editor) => {
    await editor.button("Remove Fish").click();
    await editor.go("print");
    const zip = await editor.download("Save the deck");
    await editor.page.goto("about:blank");
    await editor.page.goto((editor.address = pathToFileURL(singleFile()).href));
    await editor.choose(editor.button("Open a saved deck"), zip);
    await editor.namesStart(["Cheeky", "Lion"]);
    await editor.go("print");
    await editor.unfold("A box, and each file");
    assert.match(read(await editor.download("Rulebook as a PDF")).text, /All evening/);
  },
);

scenario("a refusal goes once the value is mended", { forms: installed }, async (editor) => {
  await editor.go("print");
  await editor.unfold("Line up the backs");
  await editor.type("Scale A", "99");
  await editor.page.locator(".notice.bad").waitFor();
  await editor.type("Scale A", "0");
  await editor.page.locator(".notice.bad").waitFor({ state: "detached" });
});

scenario("a deck that grows says how large it is now", { forms: installed }, async (editor) => {
  await editor.button("Built-in faces").click();
  for (const name of ["Sleepy", "Proud"]) await editor.field(name).check();
  await editor.page.getByText("grown to 20 faces").waitFor();
});
