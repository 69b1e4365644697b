// The installed package, played by an ordinary user who cannot see the checkout. `npm run package:try` sets it up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ROOT } from "../../scripts/lib/process.js";
import { keep, seeLiveSea, seeWorldAndPage } from "./checks.js";
import { isLand, isPaper } from "./picture.js";
import { APP, clearAway, desktop, home, launch, makeFiles, meet, steps } from "./rig.js";
import { until } from "./waiting.js";

const { SKERRY_USER: USER = "", SKERRY_HIDDEN: HIDDEN = "" } = process.env;
const USUAL_PROFILE = { SKERRY_DATA_DIR: undefined };
/** Covers each folder with an empty one, for this process and its children alone. */
const HIDE = 'IFS=:; for it in $0; do [ ! -d "$it" ] || mount -t tmpfs none "$it" || exit; done; cd "$HOME"; exec "$@"';

const { map, replay } = await makeFiles();
execFileSync("chown", ["-R", `${USER}:`, home]);
const asUser = ["setpriv", "--reuid", USER, "--regid", USER, "--clear-groups"];
desktop.playerPrefix = ["unshare", "--mount", "sh", "-c", HIDE, HIDDEN, ...asUser];

/** @param {string[]} command */
function start(...command) {
  const child = desktop.startAsPlayer(command, {});
  child.stderr.resume();
  return child;
}
/** @param {string} target */
const open = (target) => start("gio", "open", target);

await test("the installed app", async (t) => {
  const step = steps(t);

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
    await seeLiveSea(player);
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
