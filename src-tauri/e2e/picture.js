// Reading screenshots: what is in them, and how far the world has moved between two.

import { PNG } from "pngjs";

/** @typedef {[red: number, green: number, blue: number, alpha: number]} Colour */

/** @param {Colour} colour */
export const isSea = ([red, green, blue]) => blue > red + 40 && green > red && blue > 70;
/**
 * Sand or grass.
 * @param {Colour} colour
 */
export const isLand = ([, green, blue]) => green > blue + 25;

/** @param {Colour} colour */
export const isSand = ([red, green, blue]) => red > 170 && red >= green && green > blue + 20;

/**
 * The paper of the page's panels, which is paler than any sand.
 * @param {Colour} colour
 */
export const isPaper = ([red, green, blue]) => red > 244 && green > 228 && blue > 185 && blue < 215;

/** Pictures are compared in blocks this wide, which averages out the waves and the swaying trees. */
const BLOCK = 8;

export class Picture {
  /** @param {Buffer} file */
  constructor(file) {
    const { width, height, data } = PNG.sync.read(file);
    this.file = file;
    this.width = width;
    this.height = height;
    this.data = data;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Colour}
   */
  at(x, y) {
    const start = (y * this.width + x) * 4;
    const [red = 0, green = 0, blue = 0, alpha = 0] = this.data.subarray(start, start + 4);
    return [red, green, blue, alpha];
  }

  /** Every third pixel each way, with its place. */
  *samples() {
    for (let y = 0; y < this.height; y += 3) {
      for (let x = 0; x < this.width; x += 3) yield { x, y, colour: this.at(x, y) };
    }
  }

  /** @param {(colour: Colour) => boolean} test */
  share(test) {
    return shareOf(
      [...this.samples()].map(({ colour }) => colour),
      test,
    );
  }

  /** How much warmer than the sea each block is. A cloud's shadow changes this less than brightness. */
  warmth() {
    const [width, height] = [Math.floor(this.width / BLOCK), Math.floor(this.height / BLOCK)];
    const blocks = new Float32Array(width * height);
    for (const index of blocks.keys()) {
      let sum = 0;
      for (let y = 0; y < BLOCK; y += 2) {
        for (let x = 0; x < BLOCK; x += 2) {
          const [red, green, blue] = this.at((index % width) * BLOCK + x, Math.floor(index / width) * BLOCK + y);
          sum += (red - blue) / (red + green + blue + 1);
        }
      }
      blocks[index] = sum;
    }
    return { width, height, blocks };
  }
}

/**
 * Where the middle of one picture is found in another of the same size, in pixels right and down.
 * @param {Picture} before
 * @param {Picture} after
 */
export function shiftBetween(before, after) {
  const [from, to] = [before.warmth(), after.warmth()];
  const [reachX, reachY] = [Math.floor(from.width / 4), Math.floor(from.height / 4)];
  let best = { x: 0, y: 0, error: Infinity };
  for (let down = -reachY; down <= reachY; down++) {
    for (let right = -reachX; right <= reachX; right++) {
      let error = 0;
      for (let y = reachY; y < from.height - reachY; y++) {
        for (let x = reachX; x < from.width - reachX; x++) {
          const index = y * from.width + x;
          error += Math.abs((from.blocks[index] ?? 0) - (to.blocks[index + down * from.width + right] ?? 0));
        }
      }
      if (error < best.error) best = { x: right * BLOCK, y: down * BLOCK, error };
    }
  }
  return { x: best.x, y: best.y };
}

/** @param {string[]} values */
function commonest(values) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

/**
 * Sorts a window's pixels by whether the page covers them.
 * @param {Picture} window
 * @param {Picture} page The page alone. WebDriver draws it on a plain ground, which is most of the picture.
 */
export function layers(window, page) {
  /** @type {Colour[]} */
  const world = [];
  let [covered, shown] = [0, 0];
  const ground = commonest([...page.samples()].map(({ colour }) => String(colour)));
  for (const { x, y, colour } of window.samples()) {
    const wanted = page.at(x, y);
    if (String(wanted) === ground) {
      world.push(colour);
      continue;
    }
    covered++;
    if (wanted.every((channel, index) => Math.abs(channel - (colour[index] ?? 0)) <= 24)) shown++;
  }
  return { world, covered, shown };
}

/**
 * @param {Colour[]} colours
 * @param {(colour: Colour) => boolean} test
 */
export const shareOf = (colours, test) => colours.filter(test).length / colours.length;

/** @param {Colour[]} colours */
export const varietyOf = (colours) => new Set(colours.map(String)).size;
