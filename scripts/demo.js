// `npm run demo`: two players sail together on loopback, with no window, and leave out/demo.png.

import { build, prepare, splitArguments } from "./lib/cargo.js";
import { GRAPHICS } from "./lib/needs.js";
import { run, script } from "./lib/process.js";

await script(async () => {
  const { flags, rest } = splitArguments(process.argv.slice(2));
  await prepare(...GRAPHICS);
  run(build("skerry", flags), ["demo", ...rest]);
});
