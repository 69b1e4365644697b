// The app among other programs: opened links and files, second copies, its remembered window, and Wayland.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { keep, seeLiveSea } from "./checks.js";
import { isPaper, isSea } from "./picture.js";
import { APP, clearAway, desktop, home, launch, makeFiles, meet, steps } from "./rig.js";
import { until } from "./waiting.js";
import { Wayland } from "./wayland.js";

const IN_THE_WORLD = '//button[@aria-label="Take a picture"]';
const { map, replay } = await makeFiles();

/**
 * Runs another copy of the app to its end, in the folder that the files are in.
 * @param {string} profile
 * @param {string[]} args
 */
function another(profile, ...args) {
  const env = { ...desktop.env, SKERRY_DATA_DIR: path.join(home, profile) };
  return promisify(execFile)(APP, args, { env, cwd: home });
}

/** @param {import("./player.js").Player} player */
const placeOf = async ({ window }) => (await desktop.xdotool("getwindowgeometry", window)).replace(/.*/, "");

await test("one window on a profile", async (t) => {
  const step = steps(t);
  let player = await launch(t, "una", {}, [path.join(home, "lost.skerry"), "skerry://join/cut-short", map]);
  const restart = async () => (player = await launch(t, "una"));

  await step("at the very first start, what is wrong is explained and the map is offered", async () => {
    await player.reads("Could not import “lost.skerry”");
    await player.reads("That is not a Skerry invite");
    await player.press("Start campaign");
    await until("the table", async () => !(await player.text()).includes("Set sail"));
  });

  await step("copies that start together in mid-game pass their files on, and end", async () => {
    await Promise.all([player.reads(path.basename(replay)), another("una", path.basename(replay)), another("una")]);
    const notes = path.join(home, "notes.skerry");
    writeFileSync(notes, "Buy rope");
    await another("una", pathToFileURL(notes).href);
    await player.reads("Could not import “notes.skerry”");
    keep("opened.png", (await player.look()).file);
  });

  await step("a copy with nothing to open brings the window back", async () => {
    await desktop.xdotool("windowminimize", player.window);
    await until("the window to go", async () => (await desktop.window()) === undefined);
    await another("una");
    await until("the same window", async () => (await desktop.window()) === player.window);
  });

  await step("the page can run no inline code, and call nothing of Tauri's", async () => {
    const inline = "document.body.append(Object.assign(document.createElement('script'), { text: 'ran = true' }))";
    assert.equal(await player.evaluate(`(${inline}, typeof ran)`), "undefined");
    const call = "window.__TAURI_INTERNALS__.invoke('plugin:window|title').catch(String)";
    assert.match(String(await player.evaluate(call)), /not allowed/);
  });

  await step("after a kill, with `skerry` on the profile too, the game and the window are as they were", async (t) => {
    await desktop.xdotool("windowmove", player.window, 90, 70, "windowsize", player.window, 800, 500);
    const host = meet(t, "una", "host", "--name", "Una", "--listen", "/ip4/127.0.0.1/tcp/0");
    await host.next("saved");
    await until("the window to be noted", () => player.remembered().includes("[800.0,500.0]"));
    const before = await placeOf(player);
    await host.stop();
    await player.kill();
    await restart();
    await until("the same place", async () => (await placeOf(player)) === before);
    await player.press("Saved games");
    await player.reads("Cove");
    await player.reads("Una");
  });
});

const screen = await Wayland.inside(desktop);

await test("on Wayland", async (t) => {
  const step = steps(t);
  const player = await launch(t, "wes", {}, [], screen);

  await step("the title screen floats over the live sea", async () => {
    await until("sea around the page's paper", async () => {
      const window = await player.look();
      return window.share(isPaper) > 0.02 && window.share(isSea) > 0.1;
    });
    await seeLiveSea(player);
  });

  await step("the keyboard names a player, who sets sail", async () => {
    const titlePaper = (await player.look()).share(isPaper);
    await player.fill("Your name", "Wes");
    await player.press("Set sail");
    await player.find(IN_THE_WORLD);
    await player.reads("Wes");
    await until("the title to be painted over", async () => {
      const window = await player.look();
      keep("wayland.png", window.file);
      return window.share(isPaper) < titlePaper / 2;
    });
  });

  await step("the window is noted at the size that it was given, without its shadows", async () => {
    await player.terminate();
    assert.match(player.remembered(), /"size":\[1280.0,720.0\]/);
  });
});

await screen.close();
await clearAway();
