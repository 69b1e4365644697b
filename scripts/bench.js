// `npm run bench [-- NAME]`: measures a release build.

import { build, prepare } from "./lib/cargo.js";
import { GRAPHICS } from "./lib/needs.js";
import { run, script } from "./lib/process.js";

await script(async () => {
  await prepare(...GRAPHICS);
  run(build("skerry", ["--release"]), ["bench", ...process.argv.slice(2)]);
});
