// `npm run bake`: packs the art in atlas/ into the files that the game embeds.

import { build, prepare } from "./lib/cargo.js";
import { run, script } from "./lib/process.js";

await script(async () => {
  await prepare();
  run(build("skerry-baker"), process.argv.slice(2));
});
