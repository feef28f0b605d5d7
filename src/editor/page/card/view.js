// What the card's window shows of a picture: the sums behind dragging, zooming and turning.

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {[left: number, top: number, width: number, height: number]} Crop */

/**
 * The window's centre, from the centre of the turned picture, and its height, in picture pixels.
 * @typedef {{ x: number, y: number, height: number, angle: number }} View
 */

/** How many times closer than the whole picture the window can get. */
export const CLOSEST = 20;
const CROP_DECIMALS = 4;

/** The views that one picture has through a window of one shape. */
export class Views {
  /**
   * @param {Size} picture Upright, before it is turned.
   * @param {number} aspect The window's width over its height.
   */
  constructor(picture, aspect) {
    this.picture = picture;
    this.aspect = aspect;
  }

  /**
   * The box round the turned picture, of which a crop gives fractions.
   * @param {number} angle
   * @returns {Size}
   */
  bounds(angle) {
    const [cos, sin] = direction(angle).map(Math.abs);
    const { width, height } = this.picture;
    return { width: width * cos + height * sin, height: width * sin + height * cos };
  }

  /**
   * The window's height when it just holds the whole picture.
   * @param {number} angle
   */
  widest(angle) {
    const { width, height } = this.bounds(angle);
    return Math.max(height, width / this.aspect);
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
    const across = Math.min(1, (view.height * this.aspect) / width);
    const down = Math.min(1, view.height / height);
    const left = Math.max(0, 0.5 + view.x / width - across / 2);
    const top = Math.max(0, 0.5 + view.y / height - down / 2);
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
   * Turns the picture about whatever is in the middle of the window.
   * @param {View} view
   * @param {number} angle
   */
  turned(view, angle) {
    const [cos, sin] = direction(angle - view.angle);
    const [x, y] = [view.x * cos - view.y * sin, view.x * sin + view.y * cos];
    return this.kept({ ...view, x, y, angle });
  }

  /**
   * The nearest view that stays on the picture. Where the picture is the smaller it is centred,
   * as the card will show it.
   * @param {View} view
   * @returns {View}
   */
  kept(view) {
    const widest = this.widest(view.angle);
    const height = clamp(view.height, widest / CLOSEST, widest);
    const bounds = this.bounds(view.angle);
    const spareAcross = Math.max(0, bounds.width - height * this.aspect) / 2;
    const spareDown = Math.max(0, bounds.height - height) / 2;
    return {
      x: clamp(view.x, -spareAcross, spareAcross),
      y: clamp(view.y, -spareDown, spareDown),
      height,
      angle: view.angle,
    };
  }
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
