// The sums behind framing a photo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Views } from "../../src/editor/page/card/view.js";

const views = new Views({ width: 400, height: 300 }, 0.5);

test("a quarter turn keeps the same part of the picture in the middle", () => {
  const topLeft = views.fromCrop([0, 0, 0.125, 1 / 3], 0);
  const turned = views.turned(views.moved(topLeft, -0.75, -0.5), 90);
  assert.deepEqual(views.toCrop(turned), [0.5833, 0.125, 0.1667, 0.25]);
});

test("a tilt leaves no corner of a filled window empty", () => {
  const { x, y, height, angle } = views.turned(views.fromCrop([0, 0, 0.375, 1], 0), 30);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
  for (const across of [x - height / 4, x + height / 4]) {
    for (const down of [y - height / 2, y + height / 2]) {
      assert.ok(Math.abs(across * cos + down * sin) < 200.001);
      assert.ok(Math.abs(down * cos - across * sin) < 150.001);
    }
  }
});

test("a zoom leaves the point under the pointer where it is", () => {
  const view = { x: 10, y: -20, height: 200, angle: 0 };
  const closer = views.zoomed(view, 2, [0.1, 0.3]);
  assert.deepEqual(closer, { x: 20, y: 10, height: 100, angle: 0 });
});

test("no gesture takes the crop off the picture", () => {
  let view = views.fromCrop([0, 0, 1, 1], 0);
  for (let step = 1; step <= 500; step++) {
    const [a, b, c] = [1, 2, 3].map((stream) => Math.sin(step * stream * 12.9898));
    view = views.turned(views.moved(views.zoomed(view, 3 ** a, [b, c]), 3 * b, 3 * c), 200 * a);
    const [left, top, width, height] = views.toCrop(view);
    assert.ok(left >= 0 && top >= 0 && width > 0 && height > 0);
    assert.ok(left + width < 1.001 && top + height < 1.001);
  }
});

test("a nudge moves a cut-out that reaches past its picture by no more, and can go back", () => {
  const loose = new Views(views.picture, views.aspect, true);
  const view = loose.fromCrop([-0.1, -0.2, 0.45, 1.2], 0);
  const nudged = loose.moved(view, 0.02, 0);
  assert.deepEqual(nudged, { ...view, x: view.x - 0.02 * view.height });
  assert.deepEqual(loose.toCrop(loose.moved(nudged, -0.02, 0)), loose.toCrop(view));
});
