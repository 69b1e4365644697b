// A short match against a bot in the real app, from its lobby to its replay.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { keep } from "./checks.js";
import { drag, lasso, swipe } from "./hands.js";
import { clearAway, CLI, desktop, home, launch, steps } from "./rig.js";
import { stop, until } from "./waiting.js";

/** @import { Player } from "./player.js" */

const execute = promisify(execFile);
const [WIDTH, HEIGHT] = [1000, 640];
const SELECTED = '//*[@aria-label="Selection"]//*[@class="kinds"]';
const TASK = '//*[contains(@class, "single-task")]';
const RESULT = '//section[@aria-label="Result"]';
const TALLIES = `[...document.querySelectorAll(".tallies tbody tr")]
  .map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent.replace(/\\D/g, ""))))`;

/**
 * Kills, losses and damage, by side.
 * @param {Player} player
 */
const tallies = async (player) => /** @type {number[][]} */ (await player.evaluate(TALLIES));

/**
 * Whether the mouse gets past the window's right edge when it is pushed from the middle.
 * @param {Player} player
 */
async function mouseEscapes(player) {
  const middle = ["mousemove", "--window", player.window, WIDTH / 2, HEIGHT / 2];
  const place = await desktop.xdotool(...middle, "mousemove_relative", WIDTH, 0, "getmouselocation", ...middle);
  return Number(/x:(\d+)/.exec(place)?.[1]) > WIDTH + 100;
}

/** A board of our own, taken through Tiled's format to be given two start areas. */
async function boardWithStarts() {
  const [board, file] = [path.join(home, "Home.skerry"), path.join(home, "Home.tmj")];
  await execute(CLI, ["map", "new", board, "--seed", "e2e", "--land", "100", "--ruggedness", "0", "--size", "48x48"]);
  await execute(CLI, ["map", "export", board, file]);
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(file, "utf8"));
  const map = /** @type {{ tileheight: number, layers: object[] }} */ (parsed);
  const side = 12 * map.tileheight;
  const objects = [1, 2].map((n) => ({
    id: 900 + n,
    name: `Start ${n}`,
    x: n * side,
    y: 2 * side,
    width: side,
    height: side,
  }));
  map.layers.push({ type: "objectgroup", id: 900, name: "Starts", objects });
  writeFileSync(file, JSON.stringify(map));
  return file;
}

await test("a match against a bot", async (t) => {
  const step = steps(t);
  const player = await launch(t, "nell");
  await player.resize(WIDTH, HEIGHT);
  const file = path.join(home, "rout.skreplay");
  /** @type {number[][]} */
  let figures = [];

  await step("the lobby takes a bot and its terms, and starts", async () => {
    await player.fill("Your name", "Nell");
    await player.press("Host a match");
    await player.press("Open slot");
    await player.click('//*[@role="menuitem" and contains(., "Easy bot")]');
    await player.reads("The match can start.");
    await player.click('(//*[contains(@class, "stepper") and label = "Best of"]//button)[1]');
    await player.find('//*[contains(@class, "stepper") and label = "Best of"]//input[@value="1"]');
    keep("battle-lobby.png", (await player.look()).file);
    assert.ok(await mouseEscapes(player), "the mouse is free in the lobby");
    await player.press("Start");
    await player.find('//*[@aria-label="Orders"]');
  });

  await step("a box selects, a key makes a group, and a right-click sends a unit on its way", async () => {
    await drag(player, [-300, -180], [300, 100]);
    await player.find(SELECTED);
    await desktop.xdotool("key", "ctrl+1");
    await player.find('//button[starts-with(@aria-label, "Group") and contains(@aria-label, "units")]');
    keep("battle-selected.png", (await player.look()).file);
    // Only a single unit's panel tells what it is doing.
    await player.click(`(${SELECTED}//button)[last()]`);
    await player.find(TASK);
    await desktop.xdotool("mousemove", "--window", player.window, 100, HEIGHT / 2, "click", 3);
    await player.find(`${TASK}[. = "Marching"]`);
  });

  await step("the mouse is kept in the window, but not under a menu or without the focus", async () => {
    await until("the mouse to be confined", async () => !(await mouseEscapes(player)));
    await player.press("Menu");
    await until("the menu to free the mouse", () => mouseEscapes(player));
    await desktop.xdotool("key", "Escape");
    await until("the mouse to be confined again", async () => !(await mouseEscapes(player)));
    await desktop.xdotool("windowminimize", player.window);
    await until("the desktop to get the mouse back", () => mouseEscapes(player));
    await desktop.xdotool("windowactivate", "--sync", player.window);
  });

  await step("the armies fight it out, and the result adds up", async () => {
    await desktop.xdotool("key", "f", "a");
    await player.find('//*[@aria-label="Orders"]//button[@aria-pressed="true" and contains(., "Attack")]');
    const { x, y, width, height } = /** @type {{ x: number, y: number, width: number, height: number }} */ (
      await player.evaluate("document.querySelector('.minimap').getBoundingClientRect().toJSON()")
    );
    const centre = /** @type {[number, number]} */ ([x + (width - WIDTH) / 2, y + (height - HEIGHT) / 2]);
    await drag(player, centre);
    // A fight may outlast one wait, but not the round's ten minutes.
    for (let waits = 0; waits < 7 && !(await player.has(RESULT)); waits++) await player.find(RESULT).catch(String);
    assert.match(await player.text(), /Victory|Defeat|A draw/);
    figures = await tallies(player);
    const [[kills = 0, losses = 0, damage = 0] = [], [theirKills = 0, theirLosses = 0] = []] = figures;
    assert.ok(kills > 0 && damage > 0 && theirKills > 0, `both sides fought: ${JSON.stringify(figures)}`);
    // A catapult's own friends are losses, but nobody's kills.
    assert.ok(theirLosses >= kills && losses >= theirKills, JSON.stringify(figures));
    keep("battle-result.png", (await player.look()).file);
    await until("the result to free the mouse", () => mouseEscapes(player));
  });

  await step("its replay ends in the same result, and seeks back", async () => {
    await player.press("Watch replay");
    await player.find('//*[@aria-label="Playback"]');
    assert.ok(!(await player.has(RESULT)), "it starts from the beginning");
    await desktop.xdotool("key", "--delay", 500, ...Array.from({ length: 6 }, () => "bracketright"));
    await player.find(RESULT);
    assert.deepEqual(await tallies(player), figures);
    await desktop.xdotool("key", "comma");
    await until("the fight to be back", async () => !(await player.has(RESULT)));
    keep("battle-replay.png", (await player.look()).file);
  });

  await step("the replay goes out as a file that verifies, and comes back in", async () => {
    await player.press("Menu");
    await player.press("Close replay");
    await player.press("Replays");
    await player.click('//button[starts-with(@aria-label, "Export the replay")]');
    await desktop.chooseFile("Export", file);
    const { stdout } = await until("the file", () => execute(CLI, ["replay", "verify", file, "--json"]));
    assert.match(stdout, /"cut":false/);
    await player.press("Open a file");
    await desktop.chooseFile("Import", file);
    await player.find('//*[@aria-label="Playback"]');
  });
});

await test("an old replay, a board of one's own, and eight armies by touch", async (t) => {
  const step = steps(t);
  const player = await launch(t, "otto");
  await player.fill("Your name", "Otto");

  await step("a replay from other rules opens, and is called approximate", async () => {
    await player.press("Replays");
    await player.press("Open a file");
    await desktop.chooseFile("Import", path.resolve("crates/replay/tests/replay/version-1.skreplay"));
    await player.find('//*[@aria-label="Playback"]');
    await player.reads("Approximate");
    await player.press("Menu");
    await player.press("Close replay");
  });

  await step("a map file with start areas can be fought over", async () => {
    await player.press("Host a match");
    await player.press("Add a bot");
    await player.press("Choose a map");
    await player.press("Open a map");
    await desktop.chooseFile("Import", await boardWithStarts());
    await player.press("Fight here");
    await player.reads("48 × 48 tiles");
    await player.press("Start");
    await player.find('//*[@aria-label="Orders"]');
    keep("battle-own-board.png", (await player.look()).file);
    await player.press("Menu");
    await player.press("Leave game");
  });

  await step("the lobby fills with bots", async () => {
    await player.press("Host a match");
    for (let bots = 1; bots < 8; bots++) {
      await player.press("Add a bot");
      await player.find(`(//ul[@class="slots"]/li[contains(., "Normal bot")])[${bots}]`);
    }
    await player.resize(740, 360);
    await until("the new size", () => player.evaluate("innerWidth === 740"));
    keep("battle-phone-lobby.png", (await player.look()).file);
    await player.press("Start");
    await player.find('//*[@aria-label="Orders"]');
  });

  await step("a tap selects a unit, another sends it on its way, and a lasso takes the army", async () => {
    /** @type {(place: [number, number]) => Promise<void>} */
    const tap = (place) => swipe(player, [place, place]);
    keep("battle-phone.png", (await player.look()).file);
    // The camera may still be on its way to the army.
    await until("a tap to land on a unit", () => tap([0, 0]).then(() => player.has(TASK)));
    await tap([-200, 0]);
    await player.find(`${TASK}[. = "Marching"]`);
    await lasso(player, 110);
    await player.find(SELECTED);
  });
});

await test("`skerry watch` plays a replay, and its keys pause, seek and change the speed", async (t) => {
  const file = path.join(home, "bots.skreplay");
  await execute(CLI, ["battle", "--seed", "e2e", "--units", "100", "--ticks", "6000", "--record", file]);
  const viewer = spawn(CLI, ["watch", file], { env: desktop.env, stdio: "ignore" });
  t.after(() => stop(viewer));
  const window = await until("its window", () => desktop.xdotool("search", "--onlyvisible", "--name", "^Endless"));
  /** @param {RegExp} words */
  const titled = (words) =>
    until(`the title ${String(words)}`, async () => words.test(await desktop.xdotool("getwindowname", window)));

  await desktop.xdotool("windowactivate", "--sync", window, "key", "space");
  await titled(/of 5:00 at 1×, paused/);
  await desktop.xdotool("key", "--repeat", 12, "comma");
  await titled(/0:00 of/);
  await desktop.xdotool("key", "period");
  await titled(/0:10 of/);
  await desktop.xdotool("key", "bracketright");
  await titled(/at 2×/);
  keep("battle-watch.png", (await desktop.photograph(window)).file);
  await desktop.xdotool("key", "space");
  await titled(/:[2-5]\d of 5:00 at 2× –/);
});

await clearAway();
