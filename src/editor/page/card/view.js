// What the card's window shows of a picture: the sums behind dragging, zooming and turning.

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {[left: number, top: number, width: number, height: number]} Crop */

/**
 * The window's centre, from the centre of the turned picture, and its height, in picture pixels.
 * @typedef {{ x: number, y: number, height: number, angle: number }} View
 */

/** How many times closer than the whole picture the window can get. */
export const CLOSEST = 20;
const LOOSE_WIDEST = 1.5;
const CROP_DECIMALS = 4;
/** By how much a saved crop, being rounded, may overstep the picture. */
const SLACK = 0.01;

/** The views that one picture has through a window of one shape. */
export class Views {
  /**
   * @param {Size} picture Upright, before it is turned.
   * @param {number} aspect The window's width over its height.
   * @param {boolean} isLoose Whether the window may reach past the picture, as round a cut-out.
   */
  constructor(picture, aspect, isLoose = false) {
    this.isLoose = isLoose;
    this.picture = picture;
    this.aspect = aspect;
  }

  /**
   * The box round the turned picture, of which a crop gives fractions.
   * @param {number} angle
   * @returns {Size}
   */
  bounds(angle) {
    return box(this.picture, angle);
  }

  /**
   * The window's greatest height: it just holds the whole picture, or a little more if loose.
   * @param {number} angle
   */
  widest(angle) {
    const { width, height } = this.bounds(angle);
    return Math.max(height, width / this.aspect) * (this.isLoose ? LOOSE_WIDEST : 1);
  }

  /**
   * @param {Crop} crop
   * @param {number} angle
   * @returns {View}
   */
  fromCrop([left, top, across, down], angle) {
    const { width, height } = this.bounds(angle);
    return {
      x: (left + across / 2 - 0.5) * width,
      y: (top + down / 2 - 0.5) * height,
      height: Math.max(down * height, (across * width) / this.aspect),
      angle,
    };
  }

  /**
   * @param {View} view
   * @returns {Crop}
   */
  toCrop(view) {
    const { width, height } = this.bounds(view.angle);
    const [least, most] = this.isLoose ? [-1, 2] : [0, 1];
    const across = Math.min(most, (view.height * this.aspect) / width);
    const down = Math.min(most, view.height / height);
    const left = Math.max(least, 0.5 + view.x / width - across / 2);
    const top = Math.max(least, 0.5 + view.y / height - down / 2);
    return [rounded(left), rounded(top), rounded(across), rounded(down)];
  }

  /**
   * @param {View} view
   * @param {number} right How far the picture moves, in heights of the window.
   * @param {number} down
   */
  moved(view, right, down) {
    return this.kept({ ...view, x: view.x - right * view.height, y: view.y - down * view.height });
  }

  /**
   * @param {View} view
   * @param {number} factor Over 1 comes closer.
   * @param {number[]} about The point that stays, from the window's centre, in its heights.
   */
  zoomed(view, factor, [right, down] = [0, 0]) {
    const { height } = this.kept({ ...view, height: view.height / factor });
    const lost = view.height - height;
    return this.kept({ ...view, x: view.x + right * lost, y: view.y + down * lost, height });
  }

  /**
   * Turns the picture about whatever is in the middle of the window. A window that was filled
   * comes as much closer as it must to stay filled.
   * @param {View} view
   * @param {number} angle
   */
  turned(view, angle) {
    const [x, y] = rotated([view.x, view.y], angle - view.angle);
    const wasFilled = !this.isLoose && view.height <= this.#fullest(view.angle) * (1 + SLACK);
    const height = wasFilled ? Math.min(view.height, this.#fullest(angle)) : view.height;
    return this.kept({ x, y, height, angle });
  }

  /**
   * The nearest view that stays on the picture. Where the picture is the smaller it is centred,
   * as the card will show it.
   * @param {View} view
   * @returns {View}
   */
  kept({ angle, ...view }) {
    const widest = this.widest(angle);
    const height = clamp(view.height, widest / CLOSEST, widest);
    const window = this.isLoose ? { width: 0, height: 0 } : { width: height * this.aspect, height };
    const unturned = inside(rotated([view.x, view.y], -angle), box(window, angle), this.picture);
    const [x, y] = inside(rotated(unturned, angle), window, this.bounds(angle));
    return { x, y, height, angle };
  }

  /**
   * The height of the largest window that the picture fills.
   * @param {number} angle
   */
  #fullest(angle) {
    const { width, height } = box({ width: this.aspect, height: 1 }, angle);
    return Math.min(this.picture.width / width, this.picture.height / height);
  }
}

/** @type {(size: Size, degrees: number) => Size} What holds a rectangle once it is turned. */
function box({ width, height }, degrees) {
  const [cos, sin] = direction(degrees).map(Math.abs);
  return { width: width * cos + height * sin, height: width * sin + height * cos };
}

/** @type {(centre: number[], inner: Size, outer: Size) => number[]} The nearest centre that fits. */
function inside([x, y], inner, outer) {
  const across = Math.max(0, outer.width - inner.width) / 2;
  const down = Math.max(0, outer.height - inner.height) / 2;
  return [clamp(x, -across, across), clamp(y, -down, down)];
}

/** @type {(point: number[], degrees: number) => number[]} */
function rotated([x, y], degrees) {
  const [cos, sin] = direction(degrees);
  return [x * cos - y * sin, x * sin + y * cos];
}

/** @param {number} degrees */
function direction(degrees) {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians)];
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/** @param {number} fraction */
function rounded(fraction) {
  return Number(fraction.toFixed(CROP_DECIMALS));
}
