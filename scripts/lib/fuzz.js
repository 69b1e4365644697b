// Reading what the fuzzer and its sources say.

import { readFileSync } from "node:fs";
import path from "node:path";

import { ROOT } from "./process.js";

/** @returns {string[]} */
export function targetNames() {
  const source = readFileSync(path.join(ROOT, "fuzz/src/targets/mod.rs"), "utf8");
  return /targets!\[([^\]]*)\]/.exec(source)?.[1]?.match(/\w+/g) ?? [];
}

/** @param {string} time As `ps` writes it: `[[DAYS-]HOURS:]MINUTES:SECONDS`. */
export function cpuSeconds(time) {
  const parts = time.trim().split(/[-:]/).map(Number).reverse();
  return [1, 60, 3600, 86400].reduce((sum, unit, place) => sum + unit * (parts[place] ?? 0), 0);
}

/** @param {string} log libFuzzer's output. */
export function readFigures(log) {
  /** @param {RegExp} pattern */
  const last = (pattern) => Number([...log.matchAll(pattern)].at(-1)?.[1] ?? 0);
  return {
    executions: last(/number_of_executed_units: *(\d+)/g),
    edges: last(/ cov: (\d+)/g),
    peakMegabytes: last(/peak_rss_mb: *(\d+)/g),
    panics: log.match(/^finding at /gm)?.length ?? 0,
  };
}
