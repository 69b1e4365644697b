// What the network soak takes for a fault.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Ledger } from "../lib/net-soak/ledger.js";
import { ROOT } from "../lib/process.js";

/** @import { Usage } from '../lib/net-soak/ledger.js' */

/**
 * The faults of an evening with one long-lived process.
 * @param {(minute: number) => Partial<Usage>} usageAt
 */
function faultsOf(usageAt) {
  const ledger = new Ledger();
  ledger.play = { tiles_travelled: 1, damage_taken: 1, sinkings: 0, chat_heard: 1 };
  const level = { resident_mb: 40, heap_mb: 20, threads: 8, files: 40 };
  ledger.close([{ name: "Ada", usage: [...Array(30).keys()].map((minute) => ({ ...level, ...usageAt(minute) })) }]);
  return ledger.faults;
}

await test("hashes must agree under one host, and may differ across a split", () => {
  const ledger = new Ledger();
  ledger.noteHash("Ada", "ada", 20, "aa");
  ledger.noteHash("Bo", "ada", 20, "aa");
  ledger.noteHash("Cy", "cy", 20, "cc");
  assert.deepEqual([ledger.compared, ledger.agreeing("ada", 20), ledger.faults], [1, 2, []]);
  ledger.noteHash("Di", "ada", 20, "dd");
  assert.deepEqual(ledger.faults, ["at tick 20, Di's hash differs from that of Ada, Bo"]);
});

await test("what the game logs of a desync is a fault, even once it is repaired", () => {
  const logged = {
    "play.rs": "the state hash differs from the host's",
    "host/seat.rs": "a guest's state hash differs",
    "guest/load.rs": "repaired the state",
  };
  const ledger = new Ledger();
  ledger.noteLog("Ada", "2026-01-01T00:00:00Z  WARN lost a guest");
  assert.deepEqual(ledger.faults, []);
  for (const [file, words] of Object.entries(logged)) {
    assert.ok(readFileSync(path.join(ROOT, "crates/lockstep/src", file), "utf8").includes(`"${words}"`), file);
    ledger.noteLog("Ada", `2026-01-01T00:00:00Z  WARN ${words}`);
  }
  assert.equal(ledger.faults.length, 3);
});

await test("steady growth is a fault, but filling a cache at first and a passing peak are not", () => {
  const settling = faultsOf((minute) => ({ heap_mb: Math.min(minute * 5, 20), files: minute === 28 ? 200 : 40 }));
  assert.deepEqual(settling, []);
  const leaking = faultsOf((minute) => ({ heap_mb: minute / 5, threads: minute, files: minute }));
  assert.deepEqual(leaking, [
    "Ada's heap_mb grew from 1.4 to 5.4",
    "Ada's threads grew from 7.0 to 27.0",
    "Ada's files grew from 7.0 to 27.0",
  ]);
});

await test("a leak of 0.11 MB a minute is a fault", () => {
  assert.equal(faultsOf((minute) => ({ heap_mb: minute * 0.11 })).length, 1);
});

await test("an evening in which nobody played or lasted proves nothing", () => {
  const ledger = new Ledger();
  ledger.close([]);
  assert.match(ledger.faults.join(), /no process lived.*tiles_travelled.*damage_taken.*chat_heard/);
});
