// `npm run bench:hub [-- PROGRAM...]`: loads a release build of the hub on loopback, or else each program named. Any
// server that reads nohub's environment variables will do.

import path from "node:path";

import { build, prepare } from "./lib/cargo.js";
import { run, say, script } from "./lib/process.js";

await script(async () => {
  await prepare();
  const skerry = build("skerry", ["--release"]);
  const named = process.argv.slice(2).map((program) => path.resolve(process.env.INIT_CWD ?? ".", program));
  for (const program of named.length > 0 ? named : [build("skerry-hub", ["--release"])]) {
    say(program);
    run(skerry, ["bench", "hub"], { env: { SKERRY_BENCH_HUB: program } });
  }
});
