// Exports boards with the real command, and holds what Phaser draws of them to what Tiled draws.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

import { findChromium } from "../../scripts/lib/needs.js";
import { findProgram, ROOT, run } from "../../scripts/lib/process.js";
import { serve } from "./server.js";

/** @typedef {{ width: number, height: number, layers: { offsety: number }[] }} Tmj */

const VIEWPORT = { width: 960, height: 640 };
/** The two round translucent shadows differently. */
const SAME_COLOUR = 4;
/** Phaser draws a layer row by row and Tiled from the back, so where two crowns touch, either may win. */
const LEAST_ALIKE = 0.995;

const browser = findChromium();
const missing = browser === undefined || findProgram("tmxrasterizer") === undefined;
const options = { skip: missing && !process.env.CI && "this needs Chromium, and Tiled's tmxrasterizer" };

/** @param {string[]} args */
const skerry = (...args) =>
  run(process.env.SKERRY_CLI ?? assert.fail("SKERRY_CLI is not set"), args, { capture: true });

/** @param {string} mapFile */
async function drawnByPhaser(mapFile) {
  const server = await serve(mapFile);
  const chrome = await chromium.launch({ executablePath: browser, args: ["--enable-unsafe-swiftshader"] });
  try {
    const page = await chrome.newPage({ viewport: VIEWPORT, reducedMotion: "reduce" });
    page.setDefaultTimeout(180_000);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.ok() || faults.push(`${response.status()} for ${response.url()}`));
    await page.goto(server.url);
    await Promise.race([page.waitForSelector("body:not([aria-busy])"), page.waitForEvent("pageerror")]);
    assert.deepEqual(faults, []);
    return PNG.sync.read(await page.screenshot());
  } finally {
    await chrome.close();
    server.close();
  }
}

/**
 * The share of Tiled's picture, where it is in view, that Phaser draws alike.
 * @param {string} mapFile
 */
async function likeness(mapFile) {
  const reference = `${mapFile}.png`;
  const env = { QT_QPA_PLATFORM: "offscreen", XDG_RUNTIME_DIR: path.dirname(mapFile) };
  run("tmxrasterizer", ["--no-smoothing", mapFile, reference], { env });
  const [tiled, phaser] = [PNG.sync.read(readFileSync(reference)), await drawnByPhaser(mapFile)];

  /** @type {unknown} */
  const json = JSON.parse(readFileSync(mapFile, "utf8"));
  const { width, height, layers } = /** @type {Tmj} */ (json);
  // The example centres the board, and Tiled makes room above it for the highest layer.
  const left = (width + height) * 8 - VIEWPORT.width / 2;
  const top = (width + height) * 4 - Math.min(...layers.map((layer) => layer.offsety)) - VIEWPORT.height / 2;
  let [compared, alike] = [0, 0];
  for (let y = Math.max(0, top); y < Math.min(tiled.height, top + VIEWPORT.height); y++) {
    for (let x = Math.max(0, left); x < Math.min(tiled.width, left + VIEWPORT.width); x++) {
      const [theirs, ours] = [4 * (y * tiled.width + x), 4 * ((y - top) * phaser.width + x - left)];
      if (tiled.data[theirs + 3] !== 255) continue;
      const apart = [0, 1, 2].map((it) =>
        Math.abs(tiled.data.readUInt8(theirs + it) - phaser.data.readUInt8(ours + it)),
      );
      compared += 1;
      alike += Number(Math.max(...apart) <= SAME_COLOUR);
    }
  }
  assert.ok(compared > 0.9 * Math.min(width * height * 256, 200_000), `only ${compared} pixels were compared`);
  return alike / compared;
}

/** @type {Record<string, (folder: string) => string>} */
const BOARDS = {
  "an island": (folder) => {
    const file = path.join(folder, "island.skerry");
    skerry("map", "new", file, "--seed", "phaser", "--size", "48x40");
    return file;
  },
  "a built board with pieces and its own art": () => path.join(ROOT, "crates/maps/tests/fixtures/board-1.skerry"),
};

for (const [name, make] of Object.entries(BOARDS)) {
  await test(`Phaser shows ${name} as Tiled does`, options, async (context) => {
    const folder = mkdtempSync(path.join(tmpdir(), "skerry-phaser-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const mapFile = path.join(folder, "Tom & Zoë's map.tmj");
    skerry("map", "export", make(folder), mapFile);
    const share = await likeness(mapFile);
    context.diagnostic(`${(100 * share).toFixed(2)}% of the pixels are alike`);
    assert.ok(share >= LEAST_ALIKE, `${share} is less than ${LEAST_ALIKE}`);
  });
}
