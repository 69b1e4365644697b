// The linters that come with neither Rust nor npm. Each is installed where that is possible.

import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

import { Failure, findProgram, ROOT, run, say } from "./process.js";
import { CACHE } from "./toolchain.js";

const PREFIX = path.join(CACHE, "tools");
const BIN = path.join(PREFIX, "bin");

/**
 * Takes a program from conda-forge, or else builds it with Go. Without either it is skipped, but never in CI.
 * @param {string} name
 * @param {string} remedy
 * @param {string} [goPackage]
 */
function findLinter(name, remedy, goPackage) {
  const find = () => findProgram(name) ?? [path.join(BIN, name)].find((file) => existsSync(file));
  if (find() === undefined && process.platform !== "win32") {
    if (findProgram("micromamba")) {
      const verb = existsSync(path.join(PREFIX, "conda-meta")) ? "install" : "create";
      run("micromamba", [verb, "--yes", "--quiet", "--prefix", PREFIX, "--channel", "conda-forge", name]);
    } else if (goPackage !== undefined && findProgram("go")) {
      run("go", ["install", goPackage], { env: { GOBIN: BIN } });
    }
  }
  const found = find();
  if (found === undefined) {
    const reason = `${name} is not installed: ${remedy}`;
    if (process.env.CI) throw new Failure(reason);
    say(`skipped: ${reason}`);
  }
  return found;
}

export function checkWorkflows() {
  const source = "github.com/rhysd/actionlint/cmd/actionlint@v1.7.12";
  const actionlint = findLinter("actionlint", "install it, or else micromamba or Go", source);
  if (actionlint === undefined) return;
  // It checks the scripts in a workflow too, if it finds shellcheck.
  const env = { PATH: [process.env.PATH, path.dirname(actionlint)].join(path.delimiter) };
  const workflows = readdirSync(path.join(ROOT, ".github/workflows")).map((file) => `.github/workflows/${file}`);
  run(actionlint, workflows, { env });
}

/** All of deny.toml but the advisories, whose database is on the internet. */
export function checkDependencies() {
  const deny = findLinter("cargo-deny", "install micromamba, or run `cargo install --locked cargo-deny`");
  if (deny !== undefined) run(deny, ["--locked", "check", "licenses", "bans", "sources"]);
}
