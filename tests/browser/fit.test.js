// On the smallest phones, every control of every screen is large enough and can be reached.

import assert from "node:assert/strict";
import { PHONE, eventually, scenario } from "./support/editor.js";
import { bars, photo, textFile } from "./support/pictures.js";
import { everyScreen } from "./support/screens.js";

/** @import { Editor, Form } from "./support/editor.js" */

const UPRIGHT = { width: 360, height: 550 };
const ON_ITS_SIDE = { width: 660, height: 330 };
/** What a phone has not, in English. */
const DESK_TALK = /\b(keys?|space bar|click|wheel|mouse|computer|webcam|plug|drop)\b/i;

const phone = { ...PHONE, reducedMotion: /** @type {const} */ ("reduce"), permissions: ["camera"] };
/** The file has every screen that the installed editor has, and one more. @type {Form[]} */
const forms = [process.env.FORM === "installed" ? "installed" : "file"];

scenario("every screen fits, in every language", { ...phone, forms }, async (editor) => {
  await editor.add(await photo("Tiny.jpg", 1, [110, 160]), textFile("torn.jpg", "?"));
  for (const language of ["en", "fr", "de", "es", "it"]) {
    await editor.go("look");
    await editor.page.locator("[data-key=language]").selectOption(language);
    await editor.page.locator(`html[lang=${language}]`).waitFor();
    for await (const screen of everyScreen(editor)) {
      await assertFits(editor, `${screen} in ${language}`);
      if (language === "en") assert.doesNotMatch(await editor.page.innerText("body"), DESK_TALK);
    }
    // The notice of the torn file has had its turn at covering things.
    if (language === "en") await editor.page.locator(".notice.bad > button").click();
  }
});

scenario("the booth has the whole screen, to its end", { ...phone, forms }, async (editor) => {
  const { page } = editor;
  await editor.add(...Array.from({ length: 17 }, (_, face) => textFile(`${face}.svg`, bars(face))));
  await editor.go("booth");
  for (const size of [UPRIGHT, ON_ITS_SIDE]) {
    await page.setViewportSize(size);
    await eventually(async () => {
      assert.ok(Number((await page.locator(".live").boundingBox())?.height) > 220);
      assert.equal(await page.evaluate(isInView, ".shutter"), true);
    });
  }
  await editor.button("Take the photo").tap();
  await editor.button("Keep it!").waitFor();
  await assertFits(editor, "a taken photo");
  await editor.button("Keep it!").tap();
  await editor.button("On to printing").waitFor();
  await assertFits(editor, "the cheer");
});

scenario("a refused camera’s ways on fit", { ...phone, forms, permissions: [] }, async (editor) => {
  await editor.go("booth");
  await editor.button("Try again").waitFor();
  await assertFits(editor, "no camera");
  assert.doesNotMatch(await editor.page.innerText("body"), DESK_TALK);
});

scenario(
  "a finger or a wheel scrolls past the photo, and leaves its crop",
  { ...phone, viewport: UPRIGHT, forms: ["installed"] },
  async (editor) => {
    const { page } = editor;
    await editor.add(await photo("Mia.jpg", 1));
    await editor.button("Edit Mia").tap();
    const surface = page.locator(".crop-surface[aria-busy=false]");
    const { x = 0, y = 0 } = (await surface.boundingBox()) ?? {};
    const screen = await page.context().newCDPSession(page);
    for (const [step, type] of /** @type {const} */ ([
      "touchStart",
      "touchMove",
      "touchMove",
      "touchEnd",
    ]).entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: x + 25, y: y + 150 - 40 * step }];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.waitForFunction(() => scrollY > 0);
    const wheel = { deltaY: 200, bubbles: true, cancelable: true };
    const isFree = (/** @type {Element} */ photo, /** @type {WheelEventInit} */ wheel) =>
      photo.dispatchEvent(new WheelEvent("wheel", wheel));
    assert.equal(await page.locator(".crop-card").evaluate(isFree, wheel), true);
    await editor.type("Name", "Last");
    assert.doesNotMatch(await editor.saved(/Last/), /^crop/m);
  },
);

/** @type {(editor: Editor, what: string) => Promise<void>} */
async function assertFits({ page }, what) {
  for (const size of [ON_ITS_SIDE, UPRIGHT]) {
    await page.setViewportSize(size);
    const where = `${what}, ${size.width} × ${size.height}`;
    await eventually(async () => assert.deepEqual(await page.evaluate(misfits), [], where));
    if (await page.locator("header").isVisible()) {
      assert.equal(await page.evaluate(isInView, ".actions .red"), true, where);
    }
  }
}

/** @param {string} selector */
function isInView(selector) {
  const { top = -1, bottom = 0 } = document.querySelector(selector)?.getBoundingClientRect() ?? {};
  return top >= 0 && bottom <= innerHeight;
}

/** Runs in the page: the text that spills, and the controls that are small or out of reach. */
function misfits() {
  const FINGER = 44;
  /** @type {(fault: string, element: Element) => string} */
  const told = (fault, element) =>
    `${fault}: ${element.localName}.${element.className} ${element.textContent?.slice(0, 30)}`;
  const shown = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());

  /** Whether a tap at its middle would find it. @param {Element} control */
  const isFree = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  /** A script can scroll a box that hides its overflow, but a finger cannot. @param {Element} control */
  const isForced = (control) => {
    for (let box = control.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === "hidden" && box.scrollLeft) return true;
      if (overflowY === "hidden" && box.scrollTop) return true;
    }
    return false;
  };
  /** @param {Element} control */
  const isInReach = (control) =>
    isFree(control) ||
    /** @type {const} */ (["start", "center", "end"]).some((block) => {
      control.scrollIntoView({ block, inline: "center" });
      // A tall card's middle may still be under a notice.
      if (block === "start") scrollBy(0, Math.max(0, control.clientHeight / 2 - FINGER));
      return isFree(control) && !isForced(control);
    });

  const controls = shown("button, input, select, summary").map((it) => it.closest("label") ?? it);
  const isSmall = (/** @type {Element} */ control) => {
    const { width, height } = control.getBoundingClientRect();
    return Math.round(Math.min(width, height)) < FINGER;
  };
  /** What is only there for a screen reader is one pixel wide. @param {Element} it */
  const spills = (it) => it.clientWidth > 1 && it.scrollWidth > it.clientWidth + 1;
  const faults = [
    ...shown("html, header, nav, .keeping, .button:not(.round, .offer), .tab, h1, h2, .booth-scene")
      .filter(spills)
      .map((it) => told("spills", it)),
    ...controls.filter(isSmall).map((it) => told("small", it)),
    ...controls.filter((it) => !isInReach(it)).map((it) => told("out of reach", it)),
  ];
  scrollTo(0, 0);
  return faults;
}
