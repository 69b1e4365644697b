// What every story in a browser needs: phones, players on the command line, and the demo's server.

import assert from "node:assert/strict";
import { mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { LAN_ADDRESS } from "../../../scripts/lib/namespace.js";
import { serveWeb, WEB_BUILD } from "../../../scripts/lib/web.js";
import { Friend } from "../../../src-tauri/e2e/friend.js";
import { until } from "../../../src-tauri/e2e/waiting.js";
import { launchBrowser, newPhone } from "./phone.js";

/** @import { TestContext } from "node:test" */
/** @import { Tab } from "./phone.js" */

export const { SKERRY_CLI: CLI = "" } = process.env;
const { SKERRY_NAMESPACE: NAMESPACE } = process.env;
assert.ok(CLI && NAMESPACE === readlinkSync("/proc/self/ns/net"), "run these with `npm test -- browser`");

/**
 * @param {TestContext} t
 * @param {string[]} browserArgs
 */
export async function pickUpPhone(t, ...browserArgs) {
  const browser = await launchBrowser(...browserArgs);
  t.after(() => browser.close());
  return newPhone(browser);
}

/**
 * The demo's address, in a subfolder of a plain server.
 * @param {TestContext} t
 */
export async function serveDemo(t) {
  const prefix = "/games/skerry/";
  const server = await serveWeb(WEB_BUILD, { prefix, host: LAN_ADDRESS });
  t.after(() => server.close());
  return server.url;
}

/**
 * A player with the app who lets browsers join, once they are in their game.
 * @param {TestContext} t
 * @param {string} name
 * @param {string[]} args
 */
export async function meet(t, name, ...args) {
  const home = mkdtempSync(path.join(tmpdir(), "skerry-browser-"));
  const friend = new Friend(CLI, [...args, "--name", name, "--web", `${LAN_ADDRESS}:0`, "--data-dir", home]);
  t.after(async () => {
    await friend.stop();
    rmSync(home, { recursive: true, force: true });
  });
  const { invite = "", web = "" } = await friend.next("ready");
  return Object.assign(friend, { invite, web });
}

/**
 * Waits for two more hashes from the browser. All that both have for a tick must be the same.
 * @param {Tab} tab
 * @param {Friend} friend
 */
export async function assertInStep(tab, friend) {
  const { tick: from } = await tab.state();
  const pairs = await until("hashes to compare", async () => {
    const theirs = new Map(friend.events.filter(({ event }) => event === "hash").map(({ tick, hash }) => [tick, hash]));
    const common = (await tab.hashes()).filter(([tick]) => theirs.has(tick));
    const compared = common.map(([tick, hash]) => ({ tick, ours: hash, theirs: theirs.get(tick) }));
    return compared.filter(({ tick }) => tick > from).length >= 2 && compared;
  });
  for (const { tick, ours, theirs } of pairs) assert.equal(ours, theirs, `the hashes at tick ${tick}`);
}
