// `npm run bench [-- NAME...] [--json]`: builds `skerry` and its hub for release, and runs `skerry bench --all`.

import { build, prepare } from "./lib/cargo.js";
import { GRAPHICS } from "./lib/needs.js";
import { run, script } from "./lib/process.js";

await script(async () => {
  await prepare(...GRAPHICS);
  build("skerry-hub", ["--release"]);
  run(build("skerry", ["--release"]), ["bench", "--all", ...process.argv.slice(2)]);
});
