// The decks that this browser keeps, and which of them is open in this tab.

/** @import { StorageStatus } from "../types.js" */

import { announce } from "../notices.js";
import * as database from "./database.js";
import { StoredDeck } from "./storage.js";

/** Where the release with only one deck kept that. So it is the first, with nothing to copy. */
const FIRST = "grimaces";
const OURS = /^grimaces( \d+)?$/;
const LAST_OPEN = "grimaces-deck";

/** Those that this tab has met, which may be in its memory alone. @type {Map<string, StoredDeck>} */
const met = new Map();
let open = deck(recall() ?? FIRST);
/** What the page was last told. @type {{ status: StorageStatus, elsewhere?: string, isFiled: boolean }} */
let told = { status: "kept", isFiled: true };
let hasAskedToLast = false;

remember(["sessionStorage"]);

export function current() {
  return open;
}

/** The oldest first. One that is still blank is left out. */
export async function list() {
  const decks = await Promise.all((await all()).map((deck) => deck.describe()));
  return decks.flatMap((deck) => deck ?? []);
}

/** @param {string} [id] Without one, a new deck. */
export async function turnTo(id) {
  open = id ? deck(id) : await blank();
  remember(["sessionStorage", "localStorage"]);
}

/** Says whether nothing of it is left. @type {(id: string, next?: string) => Promise<boolean>} */
export async function remove(id, next) {
  if (!(await deck(id).clear())) return false;
  if (id === open.id) await turnTo(next ?? (await list()).at(-1)?.id ?? FIRST);
  return true;
}

/** Says whether nothing is left. */
export async function wipe() {
  const decks = await all();
  await Promise.all(decks.map((deck) => deck.load()));
  const cleared = await Promise.all(decks.map((deck) => deck.clear()));
  await turnTo(FIRST);
  return cleared.every(Boolean);
}

/** The decks with a change that would go with the tab. */
function atRisk() {
  return [...met.values()].filter(({ status, isFiled }) => status !== "kept" && !isFiled);
}

export function isAtRisk() {
  return atRisk().length > 0;
}

/** Tries again to store the decks that were left, and tells the page how safe all are now. */
export async function report() {
  for (const left of atRisk()) if (left !== open) await left.load();
  const worst = open.status === "kept" ? (atRisk()[0] ?? open) : open;
  const [{ status }, { isFiled }] = [worst, open];
  const elsewhere = worst === open ? undefined : worst.title;
  if (status !== told.status || elsewhere !== told.elsewhere) {
    announce({ kind: "storage", status, elsewhere });
  }
  if (isFiled !== told.isFiled) announce({ kind: "filed", isFiled });
  told = { status, elsewhere, isFiled };
}

/** Firefox puts this to the user, so it waits until there is something to lose. */
export function askToLast() {
  if (!hasAskedToLast) navigator.storage?.persist?.().catch(() => {});
  hasAskedToLast = true;
}

/** @param {string} id */
function deck(id) {
  const stored = met.get(id) ?? new StoredDeck(id);
  met.set(id, stored);
  return stored;
}

async function all() {
  const ids = new Set([...met.keys(), ...(await database.names()).filter((it) => OURS.test(it))]);
  return [...ids].sort().map(deck);
}

/** The last deck if that is still blank, so that empty databases do not pile up. */
async function blank() {
  const last = (await all()).at(-1);
  await last?.load();
  return last?.isBlank && last.status === "kept" ? last : deck(`${FIRST} ${Date.now()}`);
}

/** A tab stays with its deck through a reload. A new one has the deck that was opened last. */
function recall() {
  try {
    const id = sessionStorage.getItem(LAST_OPEN) ?? localStorage.getItem(LAST_OPEN);
    return id?.match(OURS)?.[0];
  } catch {
    return undefined;
  }
}

/** @param {("sessionStorage" | "localStorage")[]} places */
function remember(places) {
  try {
    places.forEach((place) => window[place].setItem(LAST_OPEN, open.id));
  } catch {
    // The next start has the first deck.
  }
}
