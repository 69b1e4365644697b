// The app's figures, in a real window: its start, its frame rate and its memory. `npm run bench:app` sets it up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { keep, seeWorldAndPage } from "./checks.js";
import { isPaper, isSea, shareOf } from "./picture.js";
import { APP, clearAway, CLI, desktop, home, launch, steps } from "./rig.js";
import { PATIENCE_MS, stop, until } from "./waiting.js";

/** @import { Player } from "./player.js" */

const STARTS = 5;
const GLANCE_MS = 10;
const SECONDS_A_KEY = 3;
/** So that the art and the shaders which the first frames did without are ready. */
const WARM_UP_MS = 15_000;
/** Shorter, since the pirates do not wait. */
const NIGHT_WARM_UP_MS = 2000;
const SEED = "skerry";

/** @type {string[]} */
const figures = [];

/** Seconds from starting the program until the display shows both the title's panel and the sea. */
async function timeStart() {
  const began = performance.now();
  const app = desktop.startAsPlayer([APP], {});
  app.stderr.resume();
  try {
    while (performance.now() - began < PATIENCE_MS) {
      const colours = desktop.glance();
      if (shareOf(colours, isPaper) > 0.01 && shareOf(colours, isSea) > 0.05) return (performance.now() - began) / 1000;
      await pause(GLANCE_MS);
    }
    throw new Error("the title screen never came");
  } finally {
    await stop(app);
    await until("the window to go", async () => (await desktop.window()) === undefined);
  }
}

/**
 * Frames a second while each key is held in turn.
 * @param {Player} player
 * @param {string[]} keys
 * @param {string[]} [taps] Pressed before each.
 */
async function rateWhile(player, keys, taps = []) {
  const [before, began] = [await player.framesDrawn(), performance.now()];
  const tapping = taps.flatMap((tap) => ["key", tap]);
  for (const key of keys) await desktop.xdotool(...tapping, "keydown", key, "sleep", SECONDS_A_KEY, "keyup", key);
  return (((await player.framesDrawn()) - before) / ((performance.now() - began) / 1000)).toFixed(1);
}

/** @param {number} pid */
function memoryOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return (/** @type {string} */ name) =>
    ((Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6).toFixed(0);
}

await test("the app's figures", async (t) => {
  const step = steps(t);

  await step("it starts, several times over", async () => {
    const first = await timeStart();
    const later = [];
    for (let count = 0; count < STARTS; count++) later.push(await timeStart());
    const median = later.sort((a, b) => a - b)[Math.floor(STARTS / 2)] ?? NaN;
    figures.push(`start_first: ${first.toFixed(2)} s`, `start_to_title: ${median.toFixed(2)} s`);
  });

  const player = await launch(t, "bench");
  const request = (/** @type {object} */ request) =>
    player.evaluate(`window.__TAURI_INTERNALS__.invoke("request", ${JSON.stringify({ request })})`);

  await step("it walks, and then sails", async () => {
    await player.reads("Set sail");
    await request({ type: "setProfile", name: "Anne", avatar: "captain" });
    await request({ type: "newGame", name: "", seed: SEED });
    await player.reads("Journal");
    await pause(WARM_UP_MS);
    figures.push(`explore_rate_ashore: ${await rateWhile(player, ["w", "s", "a", "d"])} frames/s`);
    await seeWorldAndPage(player, "bench-ashore");
    await desktop.xdotool("key", "e");
    await player.reads("Starboard");
    figures.push(`explore_rate_sailing: ${await rateWhile(player, ["w", "w", "d", "w"])} frames/s`);
    await seeWorldAndPage(player, "bench-sailing");
    const megabytes = memoryOf(player.pid);
    figures.push(`explore_memory: ${megabytes("VmRSS")} MB`, `explore_memory_private: ${megabytes("RssAnon")} MB`);
    await player.terminate();
  });

  await step("it fights by night, in the rain", async (t) => {
    execFileSync(CLI, ["bench", "--stage", path.join(home, "night")]);
    const fighter = await launch(t, "night");
    await fighter.press("Continue");
    await fighter.reads("Starboard");
    await pause(NIGHT_WARM_UP_MS);
    const rate = await rateWhile(fighter, ["a", "s", "d", "w"], ["q", "r"]);
    figures.push(`explore_rate_night_fight: ${rate} frames/s`);
    keep("bench-night.png", (await fighter.look()).file);
    assert.ok((await fighter.text()).includes("Starboard"), "the ship sank, and so the picture changed");
  });
});

await clearAway();
console.log(figures.join("\n"));
