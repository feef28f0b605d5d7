// Starts the page. It is drawn from the words alone, and fills in when the deck arrives.

import { ask, listen } from "./bridge/index.js";
import { attempt } from "./kit/commands.js";
import { deck, publish } from "./kit/deck.js";
import { language, learn } from "./kit/words.js";
import { acceptDrops } from "./shell/drops.js";
import { acceptShortcuts } from "./shell/header.js";
import { drawShell } from "./shell/shell.js";
import { warnOf } from "./shell/warnings.js";

async function start() {
  learn(await ask("words", {}));
  drawShell();
  acceptDrops();
  acceptShortcuts();
  listen((notice) => {
    if (notice.kind === "state") publish(notice.state);
    if (notice.kind === "state") void followLanguage();
    warnOf(notice);
  });
  const state = await attempt("state", {});
  if (state && !deck()) publish(state);
  await followLanguage();
}

async function followLanguage() {
  const wanted = deck()?.language;
  if (!wanted || wanted === language()) return;
  const words = await attempt("words", { language: wanted });
  if (words?.language !== deck()?.language || !words || words.language === language()) return;
  learn(words);
  drawShell();
}

void start();
