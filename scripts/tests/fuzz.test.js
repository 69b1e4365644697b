// What `npm run fuzz` reads.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { cpuSeconds, readFigures, targetNames } from "../lib/fuzz.js";
import { ROOT } from "../lib/process.js";

await test("every target that is named has its file", () => {
  assert.ok(targetNames().includes("game"));
  for (const name of targetNames()) assert.ok(existsSync(path.join(ROOT, `fuzz/src/targets/${name}.rs`)), name);
});

await test("CPU time is read as Linux and macOS write it", () => {
  assert.deepEqual(["00:10:02\n", "1-00:00:01", " 10:02.50", ""].map(cpuSeconds), [602, 86401, 602.5, 0]);
});

await test("a run's figures are its last", () => {
  const log = [
    "#9\tINITED cov: 10 ft: 11",
    "finding at src/a.rs:1:2: attempt to add with overflow",
    "#70\tNEW    cov: 25 ft: 40",
    "stat::number_of_executed_units: 75",
    "stat::peak_rss_mb:              41",
  ].join("\n");
  assert.deepEqual(readFigures(log), { executions: 75, edges: 25, peakMegabytes: 41, panics: 1 });
});
