// Line icons on a grid of 24, in the colour of the text beside them.

import { shape } from "./dom.js";

const PATHS = {
  again: "M5 12a7 7 0 1 0 2.3-5.2L4.5 9.5M4.5 4.5v5h5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0",
  cards: "M10 4h10v14H10zM6.5 7l-3.5 1 3.5 13 5-1.3",
  close: "M6 6l12 12M18 6L6 18",
  decks: "M4 4h6.5v7H4zM13.5 4H20v7h-6.5zM4 14h6.5v7H4zM13.5 14H20v7h-6.5z",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  folder: "M3 6h6l2 2.5h10V19H3z",
  left: "M14.5 5l-7 7 7 7",
  minus: "M5 12h14",
  mute: "M4 10h3l5-4v12l-5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  people:
    "M8 5a3 3 0 1 0 .01 0M2.5 20a5.5 5.5 0 0 1 11 0M17 7a2.5 2.5 0 1 0 .01 0M17 15a4.5 4.5 0 0 1 4.5 5",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  right: "M9.5 5l7 7-7 7",
  save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  share: "M12 15V3.5M8 7l4-4 4 4M8 10.5H5V21h14V10.5h-3",
  sound: "M4 10h3l5-4v12l-5-4H4zM15.5 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  tick: "M4.5 12.5l5 5 10-11",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  turn: "M19 12a7 7 0 1 1-2.3-5.2l2.8 2.7M19.5 4.5v5h-5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  wand: "M4 20L14 10M17 3v4M15 5h4M20 11v3M18.5 12.5h3M9 4v3M7.5 5.5h3",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return shape("svg", attributes, shape("path", { d: PATHS[name] }));
}
