// A guest in a browser, with hosts on the command line, in all three games.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { LAN_ADDRESS } from "../../../scripts/lib/namespace.js";
import { steps } from "../../../src-tauri/e2e/steps.js";
import { PATIENCE_MS, until } from "../../../src-tauri/e2e/waiting.js";
import { Tab } from "./phone.js";
import { assertInStep, CLI, meet, pickUpPhone, serveDemo } from "./rig.js";

/** @import { TestContext } from "node:test" */
/** @import { Friend } from "../../../src-tauri/e2e/friend.js" */

/** @type {(friend: Friend, kind: string) => number} */
const countOf = (friend, kind) => friend.events.filter(({ event }) => event === kind).length;

/**
 * Opens a host's link on a new phone, and gives a name.
 * @param {TestContext} t
 * @param {string} link
 */
async function scan(t, link) {
  const tab = await Tab.open(await pickUpPhone(t), link);
  await tab.fill("Your name", "Wren");
  await tab.look("invited");
  await tab.tap("Join your friend");
  return tab;
}

await test("a host whose port for browsers is taken names the cause, and ends", async (t) => {
  const [{ host: taken }, home] = [new URL(await serveDemo(t)), mkdtempSync(path.join(tmpdir(), "skerry-browser-"))];
  t.after(() => rmSync(home, { recursive: true, force: true }));
  const args = ["host", "--name", "Ada", "--web", taken, "--data-dir", home];
  await assert.rejects(promisify(execFile)(CLI, args, { timeout: PATIENCE_MS }), {
    code: 1,
    stderr: /could not let browsers join: .*in use/,
  });
});

await test("a guest on a voyage", async (t) => {
  const step = steps(t);
  const ada = await meet(t, "Ada", "host", "--seed", "fair winds");
  assert.ok(ada.web.startsWith(`http://${LAN_ADDRESS}:`), ada.web);
  const [knock, tab] = await Promise.all([ada.next("knock"), scan(t, ada.web)]);

  /** @param {string[]} others */
  async function isBackWith(...others) {
    const { roster } = await tab.playsWith("Wren", ...others);
    assert.equal(roster.find(({ you }) => you)?.id, knock.player, "it is the same player");
  }

  await step("knocks, and is let in", async () => {
    await tab.reads("Waiting to be let in.");
    await tab.look("knocking");
    ada.order({ do: "admit", player: knock.player });
    await isBackWith("Ada");
    await tab.seesWorld("guest");
  });

  await step("moves, chats, and agrees on the hashes", async () => {
    const start = await ada.placeOf("Wren");
    await tab.walk("Wren");
    assert.notDeepEqual(await ada.placeOf("Wren"), start);

    await tab.tap(/^Chat/);
    await tab.fill("Message", "Ahoy <b>there</b>");
    const [heard] = await Promise.all([ada.next("chat"), tab.tap("Send")]);
    assert.deepEqual([heard.name, heard.text], ["Wren", "Ahoy <b>there</b>"]);
    ada.order({ do: "say", text: "Welcome aboard" });
    await tab.reads("Welcome aboard");
    await tab.look("chat");
    await tab.tap("Close chat");
    await assertInStep(tab, ada);
  });

  await step("comes back from a locked phone and from a reload, without knocking", async () => {
    const system = await tab.page.context().newCDPSession(tab.page);
    // Headless Chromium freezes no page, so the debugger stops it dead, with no warning.
    await system.send("Debugger.enable");
    await Promise.all([ada.next("left"), system.send("Debugger.pause")]);
    await Promise.all([ada.next("joined"), system.send("Debugger.disable")]);
    await isBackWith("Ada");
    await tab.page.reload();
    await isBackWith("Ada");
    assert.equal(countOf(ada, "knock"), 1);
  });

  const [bosKnock, joining] = [ada.next("knock"), meet(t, "Bo", "join", ada.invite)];
  ada.order({ do: "admit", player: (await bosKnock).player });
  const bo = await joining;

  await step("follows a handover when the host crashes, and moves to the new host's page", async () => {
    await until("both to serve the page", async () => (await tab.view("browsers")).servers.length === 2);
    const place = await ada.placeOf("Wren");
    ada.kill();
    await until("the page to move", () => tab.page.url() === bo.web.replace("#", "?probe#"));
    await isBackWith("Bo");
    await assertInStep(tab, bo);
    assert.deepEqual(await bo.placeOf("Wren"), place);
    await tab.page.reload();
    await isBackWith("Bo");
  });

  await step("is told when no app is left", async () => {
    bo.order({ do: "quit" });
    await tab.reads("Everyone with the app has left");
    await tab.look("no-app");
    assert.deepEqual(tab.faults, []);
  });
});

await test("a guest at a table is sent nothing of a hidden piece", async (t) => {
  const ada = await meet(t, "Ada", "host", "--mode", "tabletop", "--seed", "keep", "--open");
  ada.order({ do: "place", at: [30, 30], name: "Early Lurker", hidden: true });
  const tab = await scan(t, ada.web);
  await tab.playsWith("Ada", "Wren");
  ada.order({ do: "place", at: [31, 30], name: "Late Lurker", hidden: true });
  ada.order({ do: "place", at: [32, 32], name: "Town Crier" });
  await until("the public piece", async () => (await tab.view("pieces")).some(({ name }) => name === "Town Crier"));
  await assertInStep(tab, ada);

  assert.equal((await ada.state()).pieces?.filter(({ name }) => name.endsWith("Lurker")).length, 2);
  assert.deepEqual([await tab.remembers("Town Crier"), await tab.remembers("Lurker")], [true, false]);
  await tab.look("table");
  assert.deepEqual(tab.faults, []);
});

await test("a guest in a battle takes a side, and fights the same fight", async (t) => {
  const ada = await meet(t, "Ada", "host", "--mode", "battle", "--seed", "field", "--open");
  ada.order({ do: "bot", skill: "hard", slot: 0 });
  ada.order({ do: "set", best_of: 1, army: "raiders" });
  const tab = await scan(t, ada.web);
  await tab.playsWith("Ada", "Wren");
  await tab.tap("Ready");
  await until("the side to be ready", async () => (await tab.view("lobby"))?.slots[1]?.ready);
  await tab.look("lobby");
  await until("the host to know it", () => ada.events.some(({ slots }) => slots?.[1]?.ready));
  ada.order({ do: "start" });
  await until("the fight", () => ada.events.some(({ phase }) => phase === "fight"));
  await assertInStep(tab, ada);
  assert.equal((await tab.view("contest"))?.mayResign, true);
  await tab.look("battle");
  assert.deepEqual(tab.faults, []);
});
