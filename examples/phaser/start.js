// `node examples/phaser/start.js MAP.tmj`: shows an exported map in the browser.

import { serve } from "./server.js";

const mapFile = process.argv[2];
if (mapFile === undefined) {
  console.error("usage: node examples/phaser/start.js MAP.tmj");
  process.exit(2);
}
console.log(`Open ${(await serve(mapFile)).url} (Ctrl+C stops it)`);
