// Checks that the app and the renderer still compile for browsers.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

import { ask, Failure, findProgram, run, say } from "./process.js";

const TARGET = "wasm32-unknown-unknown";
const CHECK = ["check", "--target", TARGET, "-p", "skerry-app", "-p", "skerry-render"];
/** The newest Rust for which conda-forge has this target. */
const CONDA_RUST = "1.93.1";

/** @param {string} rustc */
function hasTarget(rustc) {
  const folder = ask(rustc, ["--print", "target-libdir", "--target", TARGET]);
  return folder !== undefined && existsSync(folder.trim());
}

function checkWithCondaRust() {
  const cache = path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "skerry");
  const prefix = path.join(cache, `rust-${CONDA_RUST}`);
  const [bin, rustc] = [path.join(prefix, "bin"), path.join(prefix, "bin/rustc")];
  if (!hasTarget(rustc)) {
    if (!findProgram("micromamba")) {
      throw new Failure(`Rust lacks the ${TARGET} target. Add it with: rustup target add ${TARGET}`);
    }
    say(`rustup could not add ${TARGET}; taking Rust ${CONDA_RUST} from conda-forge`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  }
  // Two compilers that shared a target folder would each discard the other's work.
  const env = {
    PATH: [bin, process.env.PATH].join(path.delimiter),
    RUSTC: rustc,
    CARGO_TARGET_DIR: path.join(cache, "target-wasm"),
  };
  run(path.join(bin, "cargo"), CHECK, { env });
}

export function checkWasm() {
  if (hasTarget("rustc") || ask("rustup", ["target", "add", TARGET]) !== undefined) run("cargo", CHECK);
  else checkWithCondaRust();
}
