// The same seeds and replays give the same hashes here, on ARM under qemu, and in the web build.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { run } from "../lib/process.js";
import { ARM_LIBRARIES } from "./builds.js";
import { loadWebBuild } from "./web-build.js";

/** @typedef {{ seed: (text: string) => string, replay: (file: string) => string }} Build */

const { SKERRY_PARITY: HERE, SKERRY_PARITY_ARM: ARM } = process.env;
assert.ok(HERE, "run these with `npm test -- parity`");

/** Between them they fight in all four kinds of arena. */
const SEEDS = ["reef", "Åland", "kelp", "cove"];

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {Build}
 */
const native = (program, ...args) => ({
  seed: (text) => run(program, [...args, "seed", text], { capture: true }),
  replay: (file) => run(program, [...args, "replay", file], { capture: true }),
});

const folder = mkdtempSync(path.join(tmpdir(), "skerry-parity-"));
process.on("exit", () => {
  rmSync(folder, { recursive: true });
});
const recordings = SEEDS.map((seed, index) => {
  const file = path.join(folder, `${String(index)}.skreplay`);
  run(HERE, ["record", seed, file]);
  return file;
});

/** @param {Build} build */
const reportOf = (build) => ({
  seeds: SEEDS.map(build.seed),
  replays: recordings.map(build.replay),
});
const expected = reportOf(native(HERE));

await test("every seed and replay has hashes of its own", () => {
  const hashes = expected.seeds.join("").match(/\b[0-9a-f]{64}$/gm) ?? [];
  assert.equal(new Set(hashes).size, 6 * SEEDS.length);
  assert.equal(new Set(expected.replays).size, SEEDS.length);
});

await test("a 64-bit ARM processor gives the same", { skip: !ARM && "it needs Linux on x86-64" }, () => {
  assert.ok(ARM);
  assert.deepEqual(reportOf(native("qemu-aarch64", "-L", ARM_LIBRARIES, ARM)), expected);
});

await test("the web build gives the same", async () => {
  const web = await loadWebBuild();
  assert.deepEqual(
    reportOf({ seed: web.parity_seed, replay: (file) => web.parity_replay(readFileSync(file)) }),
    expected,
  );
});
