// Checks the workflows with actionlint, which is installed where that is possible.

import { existsSync } from "node:fs";
import path from "node:path";

import { Failure, findProgram, run, say } from "./process.js";
import { CACHE } from "./toolchain.js";

function findActionlint() {
  const prefix = path.join(CACHE, "tools");
  const installed = path.join(prefix, "bin/actionlint");
  const found = findProgram("actionlint") ?? (existsSync(installed) ? installed : undefined);
  if (found !== undefined || process.platform === "win32") return found;
  if (findProgram("micromamba")) {
    const verb = existsSync(path.join(prefix, "conda-meta")) ? "install" : "create";
    run("micromamba", [verb, "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", "actionlint"]);
  } else if (findProgram("go")) {
    const env = { GOBIN: path.dirname(installed) };
    run("go", ["install", "github.com/rhysd/actionlint/cmd/actionlint@v1.7.12"], { env });
  }
  return existsSync(installed) ? installed : undefined;
}

export function checkWorkflows() {
  const actionlint = findActionlint();
  if (actionlint === undefined) {
    const reason = "actionlint is not installed, and there is neither micromamba nor Go to install it with";
    if (process.env.CI) throw new Failure(reason);
    say(`skipped: ${reason}`);
    return;
  }
  // It checks the scripts in a workflow too, if it finds shellcheck.
  const env = { PATH: [process.env.PATH, path.dirname(actionlint)].join(path.delimiter) };
  run(actionlint, [".github/workflows/release.yml"], { env });
}
