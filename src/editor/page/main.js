// Starts the page. It is drawn from the words alone, and fills in when the deck arrives.

import { deck, listen, look, words } from "./bridge/index.js";
import { told } from "./kit/commands.js";
import { acceptShortcuts } from "./kit/history.js";
import { language, learn } from "./kit/words.js";
import { acceptDrops } from "./shell/drops.js";
import { reportCutOff, reportOn } from "./shell/reports.js";
import { drawShell } from "./shell/shell.js";
import { ignoreSecondTaps } from "./shell/taps.js";
import { warnOf } from "./shell/warnings.js";

async function start() {
  learn(await words(null));
  drawShell();
  acceptDrops();
  acceptShortcuts();
  ignoreSecondTaps();
  reportCutOff();
  listen(warnOf);
  listen(reportOn);
  listen((notice) => notice.kind === "state" && void followLanguage());
  await told(look());
}

async function followLanguage() {
  const wanted = deck()?.language;
  if (!wanted || wanted === language()) return;
  const learnt = await told(words(wanted));
  if (!learnt || learnt.language !== deck()?.language || learnt.language === language()) return;
  learn(learnt);
  drawShell();
}

if (document.documentElement.dataset.browser === "able") void start();
