// What every story needs: a desktop, a folder for profiles, and players to put there.

import assert from "node:assert/strict";
import { mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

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

/**
 * Subtests that build on each other: after one fails, the rest would only run out of patience.
 * @param {TestContext} story
 */
export function steps(story) {
  let unfinished = false;
  /** @type {(name: string, body: (t: TestContext) => Promise<void>) => Promise<void>} */
  return (name, body) =>
    story.test(name, { skip: unfinished && "an earlier step failed" }, async (t) => {
      unfinished = true;
      await body(t);
      unfinished = false;
    });
}

export async function clearAway() {
  await desktop.close();
  rmSync(home, { recursive: true, force: true });
}
