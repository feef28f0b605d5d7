// Random actions, through the page's own modules and the real core, with requests and answers held
// back at random. The deck must end up as a plain list does that takes each action at once.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "./support/editor.js";
import { bars, quartered } from "./support/pictures.js";
import { PlainDeck } from "./support/plain-deck.js";

/** @import { Editor } from "./support/editor.js" */
/** @import { Card } from "./support/plain-deck.js" */

const SEEDS = Number(process.env.SEEDS ?? 6);
const STEPS = 60;

/** Three drawings and three parts of one photo, all called Mia. @param {Editor} editor */
async function prepare({ folder }) {
  mkdirSync(folder);
  writeFileSync(join(folder, "class.jpg"), (await quartered("class.jpg")).buffer);
  const faces = [0, 1, 2].flatMap((face) => {
    writeFileSync(join(folder, `${face}.svg`), bars(face));
    const crop = [0.3 * face, 0.25 * face, 0.35, 0.5];
    return [`art = "${face}.svg"`, `art = "class.jpg"\ncrop = [${crop}]`];
  });
  const entries = faces.map((keys) => `[[face]]\nname = "Mia"\n${keys}\n`);
  writeFileSync(join(folder, "deck.toml"), `fill = true\n${entries.join("")}`);
}

for (let seed = 1; seed <= SEEDS; seed++) {
  // Every other run starts in a folder that does not exist yet.
  const options = { prepare: seed % 2 ? prepare : undefined };
  scenario(
    `hurried actions, seed ${seed}`,
    { forms: ["installed"], ...options },
    async (editor) => {
      const drawings = Array.from({ length: 250 }, (_, number) => bars(number + 3));
      const { first, steps, last } = await editor.page.evaluate(hurry, {
        seed,
        count: STEPS,
        drawings,
      });

      const plain = new PlainDeck(first);
      for (const [kind, ...values] of steps) Reflect.get(plain, kind).apply(plain, values);
      const summary = (/** @type {Card} */ { id, name, stem, shows }) =>
        [id, name, stem, shows].join();
      assert.deepEqual(last.cards.map(summary), plain.now.cards.map(summary));
      assert.deepEqual(last.cover, plain.now.cover);

      await editor.namesStart(plain.now.cards.map(({ name }) => name));
      const named = plain.now.cards.filter(({ stem, isRenamed }) => !stem || isRenamed);
      const saved = [...(await editor.saved()).matchAll(/^name = "(.*)"/gm)].map(
        ([, name]) => name,
      );
      assert.deepEqual(
        saved,
        named.map(({ name }) => name),
      );
    },
  );
}

/**
 * Runs in the page. Each action names a face that is on show at that moment, however far behind
 * that is. Gives each as a call of `PlainDeck`, with the ids that the core gave to new faces.
 * @param {{ seed: number, count: number, drawings: string[] }} plan
 */
async function hurry({ seed, count, drawings }) {
  const modules = ["bridge/index", "kit/commands", "kit/files", "kit/face-edits"];
  const [{ actions, deck, listen }, { edit, told }, { add }, { nameOf }] = await Promise.all(
    modules.map((path) => import(`./${path}.js`)),
  );
  const seeded = (/** @type {number} */ state) => () =>
    (state = (state * 48271) % 2147483647) / 2147483647;
  const [random, chance] = [seeded(seed * 7919), seeded(seed * 104729)];
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[Math.floor(random() * items.length)];
  const pause = (/** @type {number} */ most) =>
    new Promise((go) => setTimeout(go, most * chance() ** 3));
  const { fetch } = window;
  window.fetch = async (...request) => {
    const response = await pause(30).then(() => fetch(...request));
    return pause(60).then(() => response);
  };

  /** @type {(face: any) => Card} */
  const card = ({ id, name, kind, grimace, picture, crop }) => ({
    ...{ id, name, shows: `${picture} ${crop}`, isRenamed: kind !== "built-in" },
    stem: kind === "built-in" ? grimace : null,
  });
  /** The cards of each addition that was not cancelled. @type {Map<File, Card>} */
  const arrived = new Map();
  listen((/** @type {any} */ { kind, report }) => {
    if (kind !== "added") return;
    report.addition.files.forEach((/** @type {File} */ file, /** @type {number} */ index) => {
      const face = deck().faces.find((/** @type {Card} */ { id }) => id === report.faces[index]);
      arrived.set(file, card(face));
    });
  });
  /** @type {string[]} */
  const removed = [];
  const [first, names] = [deck().faces.map(card), ["Mia", "Leo"]];

  /** @type {(howMany: number, replace?: string) => Promise<() => any[]>} */
  async function addition(howMany, replace) {
    const files = drawings.splice(0, howMany).map((svg) => new File([svg], `${pick(names)}.svg`));
    await add({ files, replace });
    const newcomer = (/** @type {File} */ file) => ({
      ...(arrived.get(file) ?? { id: String(chance()), stem: null, shows: String(chance()) }),
      name: file.name.slice(0, -".svg".length),
    });
    return () => ["add", files.map(newcomer), replace];
  }
  /** @type {(command: Promise<unknown>, ...call: any[]) => Promise<() => any[]>} */
  const step = (command, ...call) => command.then(() => () => call);
  /** @type {((face: string) => Promise<() => any[]>)[]} */
  const ways = [
    () => addition(pick([1, 2, 7])),
    (face) => addition(1, face),
    (face, name = pick(names)) =>
      step(edit(nameOf(face).edit(name), { rest: 20 }), "rename", face, name),
    (face, by = pick([-3, -1, 1, 4])) => step(edit({ kind: "shift", face, by }), "shift", face, by),
    (face, isOn = random() < 0.8) => step(edit({ kind: "star", face, isOn }), "star", face, isOn),
    async (face) => {
      removed.push(face);
      const standIn = (await edit({ kind: "remove", face }))?.state.faces.at(-1);
      return () => ["remove", face, standIn && card(standIn)];
    },
    (other, face = pick(removed) ?? other) =>
      step(edit({ kind: "restore", face }), "restore", face),
    () => step(told(actions.undo()), "undo"),
    () => step(told(actions.undo()), "undo"),
    () => step(told(actions.redo()), "redo"),
  ];
  const begun = [];
  while (begun.length < count) {
    begun.push(pick(ways)(/** @type {Card} */ (pick(deck().faces)).id));
    await pause(250);
  }
  const steps = (await Promise.all(begun)).map((call) => call());
  /** @type {{ cards: Card[], cover: string[] }} */
  const last = { cards: deck().faces.map(card), cover: deck().cover };
  return { first, steps, last };
}
