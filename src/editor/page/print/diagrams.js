// Small pictures of the ways to print, on a grid of 80 by 64.

import { shape } from "../kit/dom.js";

/** @typedef {[paint: string, path: string][]} Diagram Paints are classes of the style sheet. */

const SHEET = "M22 6h36v52H22z";
const FOUR_CARDS = "M27 12h12v19H27zM41 12h12v19H41zM27 33h12v19H27zM41 33h12v19H41z";

/** @type {Record<string, Diagram>} */
const DIAGRAMS = {
  "duplex-long": [
    ["paper", "M8 16h30v42H8zM42 16h30v42H42z"],
    ["red", "M14 23h18v28H14z"],
    ["sun", "M57 29a8 8 0 1 0 .1 0z"],
    ["arrow", "M26 11q14-13 28 0M54 4v7h-7"],
  ],
  "duplex-short": [
    ["paper", "M26 2h22v29H26zM26 34h22v29H26z"],
    ["red", "M31 7h12v19H31z"],
    ["sun", "M37 42a6 6 0 1 0 .1 0z"],
    ["arrow", "M54 19q14 13 0 27M54 39v7h7"],
  ],
  "by-hand": [
    ["paper", SHEET],
    ["red", FOUR_CARDS],
    ["arrow", "M64 46q14-14 0-28M64 25v-7h7"],
  ],
  "rear-feed": [
    ["paper", "M25 3h30v34H25z"],
    ["sun", "M10 36h60v22H10z"],
    ["paper", "M20 47h40v4H20z"],
    ["arrow", "M40 11v18M34 23l6 6 6-6"],
  ],
  "front-tray": [
    ["sun", "M10 4h60v22H10z"],
    ["paper", "M25 20h30l7 41H18z"],
    ["red", "M29 26h9v13H27zM42 26h9l2 13H42zM26.5 42H38v14H24zM42 42h11.5L56 56H42z"],
    ["arrow", "M71 56V34M65 40l6-6 6 6"],
  ],
  fold: [
    ["paper", "M10 16h60v42H10z"],
    ["red", "M16 23h18v28H16z"],
    ["sun", "M55 29a8 8 0 1 0 .1 0z"],
    ["dashes", "M40 8v54"],
  ],
  none: [
    ["paper", SHEET],
    ["red", FOUR_CARDS],
  ],
  a4: [["paper", "M23 9h34v48H23z"]],
  letter: [["paper", "M22 12h36v45H22z"]],
  a3: [["paper", "M19 2h42v60H19z"]],
  box: [
    ["red", "M31 4h22v22H31z"],
    ["sun", "M22 20h30v40H22z"],
    ["paper", "M52 20l8-6v40l-8 6z"],
    ["paper", "M37 32a8 8 0 1 0 .1 0z"],
  ],
  booklet: [
    ["paper", "M40 16Q26 8 10 12v40q16-4 30 4 14-8 30-4V12q-16-4-30 4v40"],
    ["arrow", "M17 22q8-1 16 3M17 31q8-1 16 3M17 40q8-1 16 3"],
    ["sun", "M55 24a7 7 0 1 0 .1 0z"],
  ],
  "marks-all": [
    ["paper", SHEET],
    ["pale", "M28 14h24v36H28z"],
    ["marks", "M40 8v5M40 51v5M23 32h4M53 32h4M36 32h8M40 28v8"],
  ],
  "marks-edge": [
    ["paper", SHEET],
    ["pale", "M28 14h24v36H28z"],
    ["marks", "M40 8v5M40 51v5M23 32h4M53 32h4"],
  ],
  "marks-none": [
    ["paper", SHEET],
    ["pale", "M28 14h24v36H28z"],
  ],
};

/** @param {string} name */
export function diagram(name) {
  const paths = DIAGRAMS[name].map(([paint, d]) => shape("path", { class: paint, d }));
  return shape("svg", { class: "diagram", viewBox: "0 0 80 64", "aria-hidden": "true" }, paths);
}
