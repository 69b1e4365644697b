// Finds a Rust that can compile for other platforms: rustup's own, or else one from conda-forge.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

import { ask, Failure, findProgram, run, say } from "./process.js";

/** The newest Rust for which conda-forge has every target, and so the oldest that Skerry builds on. */
const CONDA_RUST = "1.93.1";

/** For what is worth keeping between checkouts. */
export const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "skerry");
const OWN_TARGET_FOLDER = path.join(CACHE, "target-cross");

/** @typedef {{ cargo: string, env: NodeJS.ProcessEnv }} Rust */

/**
 * @param {string} rustc
 * @param {string} target
 */
export function hasTarget(rustc, target) {
  const folder = ask(rustc, ["--print", "target-libdir", "--target", target]);
  return folder !== undefined && existsSync(folder.trim());
}

/**
 * @param {string[]} packages conda-forge's, beside `rust` itself.
 * @param {(prefix: string) => boolean} isComplete
 * @param {string} remedy The rustup command that does the same.
 * @returns {Rust}
 */
function condaRust(packages, isComplete, remedy) {
  const prefix = path.join(CACHE, `rust-${CONDA_RUST}`);
  const bin = path.join(prefix, "bin");
  if (!isComplete(prefix)) {
    if (!findProgram("micromamba")) throw new Failure(`Rust lacks a part. Add it with: ${remedy}`);
    say(`taking Rust ${CONDA_RUST} from conda-forge`);
    const verb = existsSync(path.join(prefix, "conda-meta")) ? "install" : "create";
    const wanted = ["rust", ...packages].map((name) => `${name}=${CONDA_RUST}`);
    run("micromamba", [verb, "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...wanted]);
  }
  // Two compilers that shared a target folder would each discard the other's work.
  const env = {
    PATH: [bin, process.env.PATH].join(path.delimiter),
    CARGO_TARGET_DIR: OWN_TARGET_FOLDER,
  };
  return { cargo: path.join(bin, "cargo"), env };
}

/** @param {string[]} targets */
function condaRustFor(targets) {
  const hasAll = (/** @type {string} */ prefix) => targets.every((it) => hasTarget(path.join(prefix, "bin/rustc"), it));
  const packages = targets.map((target) => `rust-std-${target}`);
  return condaRust(packages, hasAll, `rustup target add ${targets.join(" ")}`);
}

/**
 * @param {string[]} targets
 * @returns {Rust}
 */
export function rustFor(...targets) {
  const hasAll = targets.every((target) => hasTarget("rustc", target));
  if (hasAll || ask("rustup", ["target", "add", ...targets]) !== undefined) return { cargo: "cargo", env: {} };
  return condaRustFor(targets);
}

/**
 * The oldest Rust that Skerry builds on, where it can be had. It has a target folder of its own either way, so it can
 * run beside other builds.
 * @param {string[]} targets
 * @returns {Rust}
 */
export function oldestRustFor(...targets) {
  if (findProgram("micromamba")) return condaRustFor(targets);
  return { ...rustFor(...targets), env: { CARGO_TARGET_DIR: OWN_TARGET_FOLDER } };
}

/**
 * For a target that conda-forge lacks, whose standard library must then be compiled too.
 * @param {string} target
 * @returns {Rust & { flags: string[] }}
 */
export function rustOrItsSourceFor(target) {
  const add = ["target", "add", target];
  if (hasTarget("rustc", target) || ask("rustup", add) !== undefined) return { cargo: "cargo", env: {}, flags: [] };
  const hasSource = (/** @type {string} */ prefix) => existsSync(path.join(prefix, "lib/rustlib/src"));
  const { cargo, env } = condaRust(["rust-src"], hasSource, `rustup ${add.join(" ")}`);
  return { cargo, env: { ...env, RUSTC_BOOTSTRAP: "1" }, flags: ["-Zbuild-std"] };
}
