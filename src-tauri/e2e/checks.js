// What the tests want to see in the window. Each waits until it is so, and fails if it never is.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { ROOT } from "../../scripts/lib/process.js";
import { isLand, isSand, isSea, layers, shareOf, shiftBetween, varietyOf } from "./picture.js";
import { until } from "./waiting.js";

/** @import { Picture } from "./picture.js" */
/** @import { Player } from "./player.js" */

/**
 * Leaves a screenshot or a log in out/e2e, for people to look at.
 * @param {string} name
 * @param {Buffer | string} contents
 */
export function keep(name, contents) {
  const folder = path.join(ROOT, "out/e2e");
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, name), contents);
}

/**
 * The window shows the page where the page has something, and sea and land everywhere else.
 * @param {Player} player
 * @param {string} name
 */
export function seeWorldAndPage(player, name) {
  return until("both the world and the page", async () => {
    const [window, page] = [await player.look(), await player.page()];
    keep(`${name}.png`, window.file);
    assert.deepEqual([page.width, page.height], [window.width, window.height], "the page fills the window");
    const { world, covered, shown } = layers(window, page);
    assert.ok(covered > 1000, `the page has controls (${covered} samples)`);
    // The rest are shadows and veils, which blend with the world.
    assert.ok(shown > covered / 2, `the page is on top (${shown} of ${covered} samples)`);
    assert.ok(world.length > covered / 2, "the page leaves room for the world");
    assert.ok(shareOf(world, isSea) > 0.03, "there is sea");
    assert.ok(shareOf(world, isLand) > 0.01, "there is land");
    assert.ok(varietyOf(world) > 20, "the world is more than flat colour");
    return window;
  });
}

/**
 * New frames keep coming: the waves move.
 * @param {Player} player
 */
export async function seeLiveSea(player) {
  let last = await player.look();
  for (let frames = 0; frames < 2; frames++) {
    const before = last;
    last = await until("the sea to move", async () => {
      const now = await player.look();
      const moved = [...now.samples()].filter(
        ({ x, y, colour }) => isSea(colour) && String(colour) !== String(before.at(x, y)),
      );
      return moved.length > 100 && now;
    });
  }
}

/**
 * The view once the camera has stopped.
 * @param {Player} player
 */
export async function stillView(player) {
  let last = await player.look();
  return until("the camera to rest", async () => {
    const before = last;
    await seeLiveSea(player);
    last = await player.look();
    const { x, y } = shiftBetween(before, last);
    return x === 0 && y === 0 && last;
  });
}

/**
 * A patch of open beach about `distance` pixels from the middle of the window.
 * @param {Picture} view
 * @param {number} distance
 */
export function findBeach(view, distance) {
  const around = [-12, 0, 12].flatMap((x, _, all) => all.map((y) => ({ x, y: y / 2 })));
  const [beach] = [...view.samples()]
    .map(({ x, y }) => ({ x, y, miss: Math.abs(Math.hypot(x - view.width / 2, y - view.height / 2) - distance) }))
    .filter(({ miss }) => miss < distance / 3)
    .filter(({ x, y }) => around.every((step) => isSand(view.at(x + step.x, y + step.y))))
    .sort((a, b) => a.miss - b.miss);
  assert.ok(beach, "there is a beach in view");
  return beach;
}
