// `npm run lint [-- STEP...]`: formatting, linters, type checks and the build for browsers.

import { prepare } from "./lib/cargo.js";
import { compileKotlin } from "./lib/kotlin.js";
import { checkDependencies, checkWorkflows } from "./lib/linters.js";
import { WEB_VIEW } from "./lib/needs.js";
import { buildPage } from "./lib/page.js";
import { ask, npm, run, script } from "./lib/process.js";
import { runSteps } from "./lib/steps.js";
import { lintWeb } from "./lib/web.js";

/**
 * Runs a part of the Rust toolchain that a minimal install leaves out.
 * @param {string} component
 * @param {string} command
 * @param {string[]} args
 */
function cargoTool(component, command, args) {
  if (ask("cargo", [command, "--version"]) === undefined) run("rustup", ["component", "add", component]);
  run("cargo", [command, ...args]);
}

/** @param {string[]} command */
const nodeTool = (...command) => {
  npm(["exec", "--no", "--", ...command]);
};

await script(async () => {
  await prepare(...WEB_VIEW);
  buildPage();
  await runSteps(
    {
      rustfmt: () => cargoTool("rustfmt", "fmt", ["--all", "--check"]),
      prettier: () => nodeTool("prettier", "--check", "**/*.{js,ts,tsx,css}"),
      eslint: () => nodeTool("eslint", "--max-warnings=0", "."),
      tsc: () => {
        nodeTool("tsc", "--project", "scripts");
        nodeTool("tsc", "--project", "src-tauri/e2e");
        nodeTool("tsc", "--project", "crates/web/e2e");
        nodeTool("tsc", "--project", "examples/phaser");
        npm(["run", "typecheck", "--workspace=ui"]);
      },
      workflows: checkWorkflows,
      deny: checkDependencies,
      clippy: () => cargoTool("clippy", "clippy", ["--workspace", "--all-targets", "--", "-D", "warnings"]),
      wasm: lintWeb,
      kotlin: compileKotlin,
    },
    process.argv.slice(2),
  );
});
