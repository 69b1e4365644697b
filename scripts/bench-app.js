// `npm run bench:app`: measures a release build of the app, in a window on a display of its own.

import { build, prepare } from "./lib/cargo.js";
import { TEST_RIG, WEB_VIEW } from "./lib/needs.js";
import { buildPage } from "./lib/page.js";
import { run, script } from "./lib/process.js";

await script(async () => {
  await prepare(...WEB_VIEW, ...TEST_RIG);
  buildPage();
  const env = { SKERRY_APP: build("skerry-app", ["--release"]), SKERRY_CLI: build("skerry", ["--release"]) };
  run(process.execPath, ["src-tauri/e2e/run.js", "bench.test.js"], { env });
});
