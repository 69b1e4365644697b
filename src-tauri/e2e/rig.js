// What every story needs: a desktop, a folder for profiles, and players to put there.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

import { keep } from "./checks.js";
import { Desktop } from "./desktop.js";
import { Friend } from "./friend.js";
import { Player } from "./player.js";

/** @import { TestContext } from "node:test" */

export const { SKERRY_APP: APP = "", SKERRY_CLI: CLI = "" } = process.env;
const { SKERRY_NAMESPACE: NAMESPACE } = process.env;
assert.ok(APP && CLI && NAMESPACE === readlinkSync("/proc/self/ns/net"), "run these with `npm test -- e2e`");

export const home = mkdtempSync(path.join(tmpdir(), "skerry-e2e-"));
export const desktop = await Desktop.open(home);

/**
 * @param {TestContext} t
 * @param {string} profile
 * @param {NodeJS.ProcessEnv} [env]
 * @param {string[]} [args]
 * @param {Desktop} [screen]
 */
export const launch = async (t, profile, env = {}, args = [], screen = desktop) => {
  const player = new Player(screen, { SKERRY_DATA_DIR: path.join(home, profile), ...env });
  t.after(async () => {
    await player.terminate();
    keep(`${profile}.log`, player.log);
  });
  await player.open(APP, args);
  return player;
};

/**
 * @param {TestContext} t
 * @param {string} name
 * @param {string[]} args
 */
export const meet = (t, name, ...args) => {
  const friend = new Friend(CLI, [...args, "--data-dir", path.join(home, name)]);
  t.after(() => friend.stop());
  return friend;
};

/** A map called Cove and a replay, to open. */
export async function makeFiles() {
  const [map, replay] = [path.join(home, "Cove.skerry"), path.join(home, "A rout.skreplay")];
  const skerry = (/** @type {string[]} */ ...args) => promisify(execFile)(CLI, [...args, "--seed", "skerry"]);
  await skerry("map", "new", map, "--size", "32x32");
  await skerry("battle", "--units", "40", "--ticks", "400", "--record", replay);
  return { map, replay };
}

export { steps } from "./steps.js";

export async function clearAway() {
  await desktop.close();
  rmSync(home, { recursive: true, force: true });
}
