// `npm run soak:kills [-- COUNT] [--seed NUMBER] [--program PATH]`: kills hosts while they save.

import path from "node:path";
import { parseArgs } from "node:util";

import { build, prepare } from "./lib/cargo.js";
import { STRACE } from "./lib/needs.js";
import { Failure, run, script } from "./lib/process.js";

await script(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: "string", default: "1" }, program: { type: "string" } },
  });
  const [count = "1000"] = positionals;
  if (!/^[1-9]\d*$/.test(count) || !/^\d+$/.test(values.seed)) {
    throw new Failure("the count of kills and the seed must be whole numbers");
  }
  if (process.platform !== "linux") throw new Failure("this needs Linux");
  await prepare(STRACE);
  const program = values.program ? path.resolve(values.program) : build("skerry", ["--release"]);
  // With `CI` set, the test fails where it would otherwise skip.
  const env = { SKERRY_CLI: program, SKERRY_KILLS: count, SKERRY_SEED: values.seed, CI: "1" };
  const test = ["--test", "commands", "kills::what_was_reported_saved", "--", "--nocapture"];
  run("cargo", ["test", "--workspace", ...test], { env });
});
