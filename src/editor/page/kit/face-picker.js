// The deck's cards in small, to tick some of them.

import { redraw } from "./deck.js";
import { el } from "./dom.js";
import { bind, tile, tileGroup } from "./fields.js";
import { cardPicture } from "./picture.js";

/** @import { Binding } from "./fields.js" */

/** @param {Binding<number[]>} binding Positions of faces, in the order ticked. */
export function facePicker(binding) {
  return redraw(
    el("div"),
    ({ faces }) => faces.map(({ id, name }) => ({ id, name })),
    (faces) => {
      /** @type {number[]} */
      let ticked = [];
      const inputs = faces.map((_, face) => el("input", { type: "checkbox", value: face }));
      const tiles = faces.map(({ id, name }, face) =>
        tile(inputs[face], { label: name, picture: cardPicture(id) }),
      );
      const entered = () => {
        const all = new Set([...ticked, ...inputs.keys()]);
        return (ticked = [...all].filter((face) => inputs[face]?.checked));
      };
      const show = (/** @type {number[]} */ faces) => {
        ticked = faces;
        inputs.forEach((input, face) => (input.checked = faces.includes(face)));
      };
      return [bind(tileGroup(binding, tiles, "face-picker"), binding, entered, show)];
    },
  );
}
