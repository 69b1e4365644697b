// A Windows `skerry` under Wine is one game with a Linux host.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { Friend } from "../../src-tauri/e2e/friend.js";
import { until } from "../../src-tauri/e2e/waiting.js";
import { ask, run } from "../lib/process.js";
import { WINDOWS_COMPILER } from "./builds.js";

/** @import { TestContext } from "node:test" */

const { SKERRY_CLI: LINUX, SKERRY_WINDOWS_CLI: BUILT, SKERRY_NAMESPACE: NAMESPACE } = process.env;
assert.ok(LINUX && BUILT && NAMESPACE === readlinkSync("/proc/self/ns/net"), "run these with `npm run test:wine`");

const folder = mkdtempSync(path.join(tmpdir(), "skerry-wine-"));
Object.assign(process.env, {
  WINEPREFIX: path.join(folder, "prefix"),
  WINEDEBUG: "-all",
  // Or a new prefix asks to download Mono and Gecko.
  WINEDLLOVERRIDES: "mscoree,mshtml=",
});
process.on("exit", () => {
  ask("wineserver", ["--kill"]);
  ask("wineserver", ["--wait"]);
  rmSync(folder, { recursive: true, force: true });
});

const WINDOWS = path.join(folder, "skerry.exe");
copyFileSync(BUILT, WINDOWS);
const standIn = [path.join(import.meta.dirname, "process-prng.c"), "-o", path.join(folder, "bcryptprimitives.dll")];
run(WINDOWS_COMPILER, ["-shared", ...standIn, "-ladvapi32"]);
run("wine", ["wineboot", "--init"]);

/** Node gives a child sockets for its input and output, on which Wine cannot carry on a conversation. */
const THROUGH_PIPES = 'exec wine "$@" < <(cat) > >(cat)';

/**
 * @param {TestContext} t
 * @param {string} program
 * @param {string[]} args
 */
async function enter(t, program, ...args) {
  const player = new Friend(program, args);
  t.after(() => player.stop());
  const { invite = "", player: id } = await player.next("ready");
  return { player, invite, id };
}

/**
 * @param {Friend} one
 * @param {Friend} other
 */
async function agree(one, other) {
  for (let second = 0; second < 5; second++) {
    const { tick, hash } = await one.next("hash");
    const isThen = (/** @type {{ event: string, tick?: number }} */ it) => it.event === "hash" && it.tick === tick;
    const theirs = await until(`the hash at tick ${String(tick)}`, () => other.events.findLast(isThen));
    assert.equal(theirs.hash, hash);
  }
}

await test("the same seed gives the same terrain and the same battle", () => {
  const world = ["world", "hash", "--seed", "Åland 海", "--at", "-100,-100", "--size", "256x256", "--json"];
  const battle = ["battle", "--seed", "reef", "--units", "400", "--ticks", "400", "--json"];
  const hashIn = (/** @type {string} */ line) => /[0-9a-f]{64}/.exec(line)?.[0] ?? assert.fail(line);
  for (const args of [world, battle]) {
    assert.equal(
      hashIn(run("wine", [WINDOWS, ...args], { capture: true })),
      hashIn(run(LINUX, args, { capture: true })),
    );
  }
});

await test("it joins, moves, chats, agrees on hashes and takes over", async (t) => {
  const linuxProfile = ["--data-dir", path.join(folder, "linux")];
  const lin = await enter(t, LINUX, "host", "--name", "Lin", "--open", ...linuxProfile);
  const win = await enter(t, "bash", "-c", THROUGH_PIPES, "bash", WINDOWS, "join", lin.invite, "--name", "Wïn");

  const [x, y] = (await lin.player.placeOf("Wïn")) ?? assert.fail("the host has no such player");
  win.player.order({ do: "move", to: [x + 3, y + 3] });
  await until("the host to see it move", async () => (await lin.player.placeOf("Wïn"))?.[0] !== x);
  const heard = lin.player.next("chat");
  win.player.order({ do: "say", text: "Ahoy 海" });
  assert.equal((await heard).text, "Ahoy 海");
  await agree(win.player, lin.player);

  const handover = win.player.next("host");
  lin.player.kill();
  assert.equal((await handover).player, win.id);
  const back = await enter(t, LINUX, "join", win.invite, "--name", "Lin", ...linuxProfile);
  assert.equal(back.id, lin.id);
  await agree(back.player, win.player);
});
