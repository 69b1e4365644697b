// The installed package, played by an ordinary user who cannot see the checkout. `npm run package:try` sets it up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { ROOT } from "../../scripts/lib/process.js";
import { keep, seeLiveSea, seeWorldAndPage } from "./checks.js";
import { isLand, isPaper, isSea, shareOf } from "./picture.js";
import { APP, clearAway, desktop, home, launch, makeFiles, meet, steps } from "./rig.js";
import { PATIENCE_MS, stop, until } from "./waiting.js";

const { SKERRY_USER: USER = "", SKERRY_HIDDEN: HIDDEN = "" } = process.env;
const USUAL_PROFILE = { SKERRY_DATA_DIR: undefined };
const STARTS = 5;
const GLANCE_MS = 10;
/** Covers each folder with an empty one, for this process and its children alone. */
const HIDE = 'IFS=:; for it in $0; do [ ! -d "$it" ] || mount -t tmpfs none "$it" || exit; done; cd "$HOME"; exec "$@"';

const { map, replay } = await makeFiles();
execFileSync("chown", ["-R", `${USER}:`, home]);
const asUser = ["setpriv", "--reuid", USER, "--regid", USER, "--clear-groups"];
desktop.playerPrefix = ["unshare", "--mount", "sh", "-c", HIDE, HIDDEN, ...asUser];
/** @type {string[]} */
const figures = [];

/** @param {string[]} command */
function start(...command) {
  const child = desktop.startAsPlayer(command, {});
  child.stderr.resume();
  return child;
}
/** @param {string} target */
const open = (target) => start("gio", "open", target);

/** Seconds from starting the program until the display shows both the title's panel and the sea. */
async function timeStart() {
  const began = performance.now();
  const app = start(APP);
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

/** @param {number} pid */
function memoryOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return (/** @type {string} */ name) =>
    ((Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6).toFixed(0);
}

await test("the installed app", async (t) => {
  const step = steps(t);

  await step("starts, several times over", async () => {
    const first = await timeStart();
    const later = [];
    for (let count = 0; count < STARTS; count++) later.push(await timeStart());
    const median = later.sort((a, b) => a - b)[Math.floor(STARTS / 2)] ?? NaN;
    figures.push(`start_first: ${first.toFixed(2)} s`, `start_to_title: ${median.toFixed(2)} s`);
  });

  const player = await launch(t, "installed", USUAL_PROFILE);

  await step("runs as the user, without the checkout, and leaves its desktop entry alone", async () => {
    await player.reads("Set sail");
    await seeWorldAndPage(player, "installed-title");
    assert.equal(execFileSync("stat", ["--format=%U", `/proc/${player.pid}`], { encoding: "utf8" }).trim(), USER);
    assert.ok(existsSync(`/proc/${player.pid}/root${APP}`));
    assert.ok(!existsSync(path.join(`/proc/${player.pid}/root`, ROOT, "Cargo.toml")));
    assert.ok(!existsSync(path.join(home, ".local/share/applications")));
  });

  await step("plays a voyage", async () => {
    await player.press("Set sail");
    await player.reads("Journal");
    await seeWorldAndPage(player, "installed-voyage");
    for (const key of ["d", "w", "a", "s"]) await desktop.xdotool("keydown", key, "sleep", 5, "keyup", key);
    await seeLiveSea(player);
    const megabytes = memoryOf(player.pid);
    figures.push(`explore_memory: ${megabytes("VmRSS")} MB`, `explore_memory_private: ${megabytes("RssAnon")} MB`);
  });

  await step("takes a map and a link from the desktop while it runs", async (t) => {
    open(map);
    await player.reads(path.basename(map));
    await player.press("Start campaign");
    const host = meet(t, "host", "host", "--name", "Hal", "--open");
    start("xdg-open", (await until("the invite", () => host.events[0])).invite ?? "");
    await player.press("Leave and join");
    await player.find('//li[contains(., "Hal")]');
    await seeWorldAndPage(player, "installed-joined");
    await player.terminate();
  });

  await step("is started by a replay, and plays it", async () => {
    open(replay);
    const window = await until("the window", () => desktop.window());
    const pid = Number(await desktop.xdotool("getwindowpid", window));
    try {
      await until("a battlefield with no title screen", async () => {
        const picture = await desktop.photograph(window);
        keep("installed-replay.png", picture.file);
        return picture.share(isLand) > 0.3 && picture.share(isPaper) < 0.02;
      });
    } finally {
      process.kill(pid);
      await until("the app to end", async () => (await desktop.window()) === undefined);
    }
  });
});

await clearAway();
console.log(figures.join("\n"));
