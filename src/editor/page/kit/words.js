// The page's words, from the `[page]` tables of the language files.

/** @import { Words } from "../bridge/protocol.js" */

/** `{name}`, or `{count|one|many}`. */
const BLANK = /\{([a-z_]+)(?:\|([^|}]*)\|([^}]*))?\}/g;

/** @type {Words} */
let known = { language: "en", words: {} };

/** @param {Words} words */
export function learn(words) {
  known = words;
  document.documentElement.lang = words.language;
}

export function language() {
  return known.language;
}

export function hasTouch() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * A phone gets the words whose key ends in `-touch`, if there are any.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  if (!(key in known.words)) console.error(`No words for ${key}`);
  const forTouch = known.words[`${key}-touch`];
  return (forTouch && hasTouch() ? forTouch : (known.words[key] ?? key)).replace(
    BLANK,
    (_, name, one, many) => {
      const value = values[name];
      if (one === undefined) return typeof value === "number" ? figure(value) : value;
      return new Intl.PluralRules(language()).select(Number(value)) === "one" ? one : many;
    },
  );
}

/**
 * For a note that only some controls have.
 * @param {string} key
 */
export function sayIfAny(key) {
  return key in known.words ? say(key) : undefined;
}

/** @param {number} number */
function figure(number) {
  return number.toLocaleString(language(), { maximumFractionDigits: 2 });
}
