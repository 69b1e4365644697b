// `npm run soak [-- SEEDS]`: the long run of the network simulator.

import { prepare } from "./lib/cargo.js";
import { run, script } from "./lib/process.js";

await script(async () => {
  await prepare();
  const env = { SKERRY_SEEDS: process.argv[2] ?? "100000" };
  run("cargo", ["test", "--release", "-p", "skerry-lockstep", "simulator"], { env });
});
