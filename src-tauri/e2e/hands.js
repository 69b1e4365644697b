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
 * @param {...[from: Place, to: Place]} fingers
 */
export async function swipe(player, ...fingers) {
  const strokes = [];
  for (const [from, to] of fingers) strokes.push([await inWindow(player, from), await inWindow(player, to)]);
  await player.evaluate(`((strokes) => {
    const world = document.elementFromPoint(...strokes[0][0]);
    // Only a real pointer can be captured.
    world.setPointerCapture = () => {};
    const phases = [["down", 0], ["move", 0.3], ["move", 0.6], ["move", 1], ["up", 1]];
    for (const [phase, share] of phases) {
      strokes.forEach(([from, to], finger) => {
        const [clientX, clientY] = from.map((start, axis) => start + (to[axis] - start) * share);
        const touch = { pointerType: "touch", pointerId: 10 + finger, isPrimary: finger === 0, bubbles: true };
        world.dispatchEvent(new PointerEvent("pointer" + phase, { ...touch, clientX, clientY }));
      });
    }
    delete world.setPointerCapture;
  })(${JSON.stringify(strokes)})`);
}
