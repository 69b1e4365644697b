// `npm run bench:wasm`: the same battle's tick in the web build and natively, by turns.

import { build, prepare } from "../lib/cargo.js";
import { run, script } from "../lib/process.js";
import { buildWeb } from "../lib/web.js";
import { loadWebBuild } from "./web-build.js";

const [SEED, UNITS, TICKS] = ["skerry", 2000, 2000];
const ROUNDS = 5;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

/** @param {string} skerry */
function nativeTick(skerry) {
  const args = ["battle", "--seed", SEED, "--units", String(UNITS), "--ticks", String(TICKS), "--json"];
  /** @type {unknown} */
  const account = JSON.parse(run(skerry, args, { capture: true }));
  return /** @type {{ tick_ms_mean: number }} */ (account).tick_ms_mean;
}

/** @param {import("./web-build.js").WebBuild} web */
function webTick(web) {
  const battle = new web.EndlessBattle(SEED, UNITS);
  const started = performance.now();
  for (let tick = 0; tick < TICKS; tick++) battle.tick();
  const took = performance.now() - started;
  battle.free();
  return took / TICKS;
}

await script(async () => {
  await prepare();
  buildWeb();
  const [skerry, web] = [build("skerry", ["--release"]), await loadWebBuild()];
  const rounds = Array.from({ length: ROUNDS }, () => ({ native: nativeTick(skerry), web: webTick(web) }));
  const [native, wasm] = [median(rounds.map((it) => it.native)), median(rounds.map((it) => it.web))];
  console.log(`tick_2000_native: ${native.toFixed(3)} ms`);
  console.log(`tick_2000_wasm: ${wasm.toFixed(3)} ms`);
  console.log(`tick_2000_wasm_ratio: ${(wasm / native).toFixed(2)} ratio`);
});
