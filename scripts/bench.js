// `npm run bench [-- NAME] [--json]`: every figure, from release builds. `skerry bench` gives most, and lists the
// scripts that give the rest, each as a line such as `deb_size: 18.1 MB`.

import { build, prepare } from "./lib/cargo.js";
import { GRAPHICS } from "./lib/needs.js";
import { npm, run, say, script } from "./lib/process.js";
import { runSteps } from "./lib/steps.js";

/** @typedef {{ benchmark: string, figures: string[], script: string | null }} Benchmark */

const options = process.argv.slice(2).filter((arg) => arg.startsWith("-"));
const chosen = process.argv.slice(2).filter((arg) => !arg.startsWith("-"));

/**
 * Prints a script's figures as `skerry bench` prints its own.
 * @param {string} name
 * @param {string[]} figures
 */
function relay(name, figures) {
  const printed = npm(["run", "--silent", name], { capture: true });
  for (const figure of figures) {
    const [, value, unit = ""] = new RegExp(`^${figure}: (\\S+) (.+)$`, "m").exec(printed) ?? [];
    if (value === undefined) say(`not measured: ${figure}`);
    else if (options.includes("--json")) console.log(JSON.stringify({ name: figure, value: Number(value), unit }));
    else console.log(`${figure.padEnd(30)} ${Number(value).toFixed(3).padStart(10)} ${unit}`);
  }
}

/** @param {string} line */
function benchmarkIn(line) {
  /** @type {unknown} */
  const parsed = JSON.parse(line);
  return /** @type {Benchmark} */ (parsed);
}

await script(async () => {
  await prepare(...GRAPHICS);
  const skerry = build("skerry", ["--release"]);
  /** @type {Record<string, () => void>} */
  const steps = {};
  const list = run(skerry, ["bench", "--list", "--json"], { capture: true });
  for (const { benchmark, figures, script } of list.trim().split("\n").map(benchmarkIn)) {
    steps[benchmark] = () => {
      if (benchmark === "hub") build("skerry-hub", ["--release"]);
      if (script === null || options.includes("--list")) run(skerry, ["bench", benchmark, ...options]);
      else relay(script, figures);
    };
  }
  await runSteps(steps, chosen);
});
