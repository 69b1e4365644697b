// Dragging on the board, with the mouse or with fingers. Places are pixels from the window's middle.

import { until } from "./waiting.js";

/** @import { Player } from "./player.js" */
/** @typedef {[x: number, y: number]} Place */

/**
 * @param {Player} player
 * @param {Place} place
 * @returns {Promise<Place>}
 */
async function inWindow(player, [x, y]) {
  const [width, height] = /** @type {Place} */ (await player.evaluate("[innerWidth, innerHeight]"));
  return [Math.round(width / 2 + x), Math.round(height / 2 + y)];
}

/**
 * @param {Player} player
 * @param {Place} from
 * @param {Place} [to] Without it, a click.
 */
export async function drag(player, from, to = from) {
  /** @param {Place} place */
  const move = async (place) => ["mousemove", "--window", player.window, ...(await inWindow(player, place))];
  // WebDriver's next click would overtake the real mouse.
  await player.evaluate(
    "(window.lifted = false, addEventListener('pointerup', () => (lifted = true), { once: true }))",
  );
  const midway = await move([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  await player.desktop.xdotool(...(await move(from)), "mousedown", 1, ...midway, ...(await move(to)), "mouseup", 1);
  await until("the mouse to arrive", () => player.evaluate("lifted"));
}

/**
 * Xvfb has no touch screen, so the events are made in the page. From there on they go the real way.
 * @param {Player} player
 * @param {Place[][]} paths One for each finger, all equally long.
 */
async function touch(player, paths) {
  const middle = await inWindow(player, [0, 0]);
  const strokes = paths.map((places) => places.map(([x, y]) => [middle[0] + x, middle[1] + y]));
  await player.evaluate(`(async (strokes) => {
    const world = document.elementFromPoint(...strokes[0][0]);
    // Only a real pointer can be captured.
    world.setPointerCapture = () => {};
    const moves = strokes[0].map((_, step) => [step ? "move" : "down", step]);
    for (const [phase, step] of [...moves, ["up", moves.length - 1]]) {
      strokes.forEach((stroke, finger) => {
        const [clientX, clientY] = stroke[step];
        const touch = { pointerType: "touch", pointerId: 10 + finger, isPrimary: finger === 0, bubbles: true };
        world.dispatchEvent(new PointerEvent("pointer" + phase, { ...touch, clientX, clientY }));
      });
      // The page sends only each finger's latest place in a frame.
      if (phase === "move") await new Promise(requestAnimationFrame);
    }
    delete world.setPointerCapture;
  })(${JSON.stringify(strokes)})`);
}

/**
 * @param {Player} player
 * @param {...[from: Place, to: Place]} fingers
 */
export function swipe(player, ...fingers) {
  /** @type {(finger: [from: Place, to: Place]) => Place[]} */
  const line = ([[x, y], to]) => [0, 0.3, 0.6, 1].map((share) => [x + (to[0] - x) * share, y + (to[1] - y) * share]);
  return touch(player, fingers.map(line));
}

/**
 * One finger, in a ring round the window's middle.
 * @param {Player} player
 * @param {number} radius
 */
export function lasso(player, radius) {
  const angles = Array.from({ length: 12 }, (_, step) => (step * Math.PI) / 6);
  return touch(player, [angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)])]);
}
