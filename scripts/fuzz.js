// `npm run fuzz [-- TARGET [MINUTES | FILE] [-FLAG=VALUE...]]`: fuzzes every target, or one, for ten minutes of CPU
// each. With a FILE it runs that input once. The flags are libFuzzer's.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";

import { build, prepare } from "./lib/cargo.js";
import { program } from "./lib/needs.js";
import { ask, Failure, ROOT, say, script } from "./lib/process.js";
import { cpuSeconds, readFigures, targetNames } from "./lib/fuzz.js";

const USUAL_MINUTES = 10;
const LIMITS = ["-max_len=262144", "-rss_limit_mb=2048", "-timeout=60"];

/** Only the workspace's own crates are instrumented, so the libraries of other builds serve this one. */
function buildFuzzer() {
  process.env.RUSTC_WORKSPACE_WRAPPER = path.join(ROOT, "fuzz/rustc.sh");
  process.env.CARGO_INCREMENTAL = "0";
  // For libFuzzer itself, which the profile would leave unoptimised.
  process.env.CXXFLAGS = "-O2";
  return build("skerry-fuzz", ["--features=skerry-fuzz/libfuzzer"]);
}

/**
 * @param {string} fuzzer
 * @param {string} target
 * @param {{ minutes: number, file: string | undefined, flags: string[] }} options
 * @returns {Promise<boolean>} Whether it found nothing.
 */
async function fuzz(fuzzer, target, { minutes, file, flags }) {
  const folder = path.join(ROOT, "out/fuzz", target);
  const [findings, log] = [path.join(folder, "findings"), path.join(folder, "log")];
  if (file === undefined) rmSync(findings, { recursive: true, force: true });
  mkdirSync(findings, { recursive: true });

  const output = openSync(log, "w");
  const args = [...LIMITS, "-print_final_stats=1", `-artifact_prefix=${findings}/`, ...flags];
  const child = spawn(fuzzer, [...args, file ?? path.join(folder, "corpus")], {
    env: { ...process.env, SKERRY_FUZZ_TARGET: target, SKERRY_FUZZ_FOLDER: folder },
    stdio: ["ignore", output, output],
  });
  // libFuzzer can only count time on the clock, which says little on a busy machine.
  let seconds = 0;
  const meter = setInterval(() => {
    seconds = Math.max(seconds, cpuSeconds(ask("ps", ["-o", "time=", "-p", String(child.pid)]) ?? ""));
    if (seconds >= 60 * minutes) child.kill("SIGUSR1");
  }, 2000);
  await once(child, "exit");
  clearInterval(meter);
  closeSync(output);

  const { executions, edges, peakMegabytes, panics } = readFigures(readFileSync(log, "utf8"));
  const cpuMinutes = Number((seconds / 60).toFixed(1));
  console.log(JSON.stringify({ target, cpuMinutes, executions, edges, peakMegabytes, panics }));
  if (panics === 0 && child.exitCode === 0) return true;
  const kept = readdirSync(findings).map((name) => path.relative(ROOT, path.join(findings, name)));
  say(`${target} failed: see ${[path.relative(ROOT, log), ...kept].join("\n  ")}`);
  return false;
}

await script(async () => {
  const flags = process.argv.slice(2).filter((arg) => arg.startsWith("-"));
  const [wanted, amount = String(USUAL_MINUTES)] = process.argv.slice(2).filter((arg) => !arg.startsWith("-"));
  const all = targetNames();
  if (wanted !== undefined && !all.includes(wanted)) {
    throw new Failure(`there is no target ${wanted}: the targets are ${all.join(", ")}`);
  }
  if (process.platform === "win32") throw new Failure("fuzzing needs Linux or macOS");
  await prepare(program("c++", "g++"), program("ps", "procps"));

  const fuzzer = buildFuzzer();
  const file = Number(amount) > 0 ? undefined : path.resolve(amount);
  const options = { minutes: file === undefined ? Number(amount) : USUAL_MINUTES, file, flags };
  const failed = [];
  for (const target of wanted === undefined ? all : [wanted]) {
    if (!(await fuzz(fuzzer, target, options))) failed.push(target);
  }
  if (failed.length > 0) throw new Failure(`there are findings in ${failed.join(", ")}`);
});
