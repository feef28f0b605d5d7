// A walk through every screen, in whatever language the page is.

/** @import { Editor } from "./editor.js" */

/** Opens each in turn, with its folds open. The deck must have one photo. @param {Editor} editor */
export async function* everyScreen(editor) {
  const { page } = editor;
  const signs = {
    faces: ".face",
    booth: ".shutter",
    look: ".team",
    check: ".verdict:not(.waiting)",
    print: ".sheet img",
  };
  for (const [screen, sign] of Object.entries(signs)) {
    await editor.go(screen);
    await page.locator(sign).first().waitFor();
    await unfoldAll(editor);
    yield screen;
  }
  await editor.go("faces");
  await editor.own.locator(".cover").click();
  await page.locator(".whole-photo").waitFor();
  await unfoldAll(editor);
  yield "one card";
  await editor.go("faces");
  await page.locator(".welcome button").nth(-2).click();
  await page.locator(".gallery .tile").first().waitFor();
  yield "gallery";
  if (editor.form === "installed") return;
  await page.locator(".to-decks").click();
  await page.locator(".decks li").first().waitFor();
  yield "decks";
}

/** @param {Editor} editor */
function unfoldAll({ page }) {
  return page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });
}
