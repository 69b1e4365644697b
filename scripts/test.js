// `npm test [-- STEP...]`: installs what is missing and runs every test.

import { readdirSync } from "node:fs";
import path from "node:path";

import { build, prepare } from "./lib/cargo.js";
import { TEST_RIG, WEB_VIEW } from "./lib/needs.js";
import { buildPage } from "./lib/page.js";
import { npm, ROOT, run, script } from "./lib/process.js";
import { runSteps } from "./lib/steps.js";
import { buildWeb } from "./lib/web.js";
import { buildForArm, CAN_EMULATE } from "./parity/builds.js";

function testScripts() {
  const folder = path.join(ROOT, "scripts/tests");
  const files = readdirSync(folder).map((name) => path.join(folder, name));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files]);
}

await script(async () => {
  await prepare(...WEB_VIEW, ...TEST_RIG);
  buildPage();
  await runSteps(
    {
      scripts: testScripts,
      ui: () => {
        npm(["test", "--workspace=ui"]);
      },
      screens: () => run(process.execPath, ["--test-reporter=spec", "scripts/screens.test.js"]),
      rust: () => run("cargo", ["test", "--workspace", "--no-fail-fast"]),
      parity: async () => {
        buildWeb();
        const env = {
          SKERRY_PARITY: build("skerry-parity", ["--tests"]),
          SKERRY_PARITY_ARM: CAN_EMULATE ? await buildForArm() : undefined,
        };
        run(process.execPath, ["--test-reporter=spec", "scripts/parity/hashes.test.js"], { env });
      },
      phaser: () => {
        const env = { SKERRY_CLI: build("skerry", ["--tests"]) };
        run(process.execPath, ["--test-reporter=spec", "examples/phaser/phaser.test.js"], { env });
      },
      e2e: () => {
        // With --tests the programs are built from the same dependencies as the step above.
        const env = { SKERRY_APP: build("skerry-app", ["--tests"]), SKERRY_CLI: build("skerry", ["--tests"]) };
        run(process.execPath, ["src-tauri/e2e/run.js"], { env });
      },
      browser: () => {
        buildWeb();
        run(process.execPath, ["crates/web/e2e/run.js"], { env: { SKERRY_CLI: build("skerry", ["--tests"]) } });
      },
    },
    process.argv.slice(2),
  );
});
