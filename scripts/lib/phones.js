// What the builds for Android and iOS share: finding what is missing, and running Tauri's.

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { legalResources, noticesFor } from "./notices.js";
import { ask, Failure, ROOT, say } from "./process.js";
import { hasTarget } from "./toolchain.js";

/**
 * @param {string} target
 * @returns {string[]}
 */
export function missingRust(target) {
  if (ask("cargo", ["--version"]) === undefined) return ["Rust: get it from https://rustup.rs"];
  return hasTarget("rustc", target) ? [] : [`Rust's library for the phone: rustup target add ${target}`];
}

/**
 * @param {string} system
 * @param {string[]} missing
 */
export function insistOn(system, missing) {
  if (missing.length === 0) return;
  const list = missing.map((line) => `  - ${line}\n`).join("");
  const steps = "docs/reference/phones.md has the steps.";
  throw new Failure(`building for ${system} needs what this machine lacks:\n${list}${steps}`);
}

/**
 * Cargo has no crate types by target, and every desktop build would link the phones' too. So the
 * manifest names one only while `build` runs.
 * @param {string} manifest
 * @param {"cdylib" | "staticlib"} type
 * @param {() => void} build
 */
export function withCrateType(manifest, type, build) {
  // A build that was killed leaves its line behind.
  const plain = readFileSync(manifest, "utf8").replace(/^crate-type = .*\r?\n/m, "");
  const typed = plain.replace(/^\[lib\](\r?\n)/m, `[lib]$1crate-type = ["rlib", "${type}"]$1`);
  if (typed === plain) throw new Failure(`${manifest} has no [lib] table`);
  // Ctrl+C then stops the build, but not this script before it has put the manifest back.
  const carryOn = () => undefined;
  process.on("SIGINT", carryOn);
  writeFileSync(manifest, typed);
  try {
    build();
  } finally {
    writeFileSync(manifest, plain);
    process.off("SIGINT", carryOn);
  }
}

export const SHELL_MANIFEST = path.join(ROOT, "src-tauri/Cargo.toml");

/** Tauri's options for the workspace's version. Left alone, it gives every build for a phone the same one. */
export function versionOptions() {
  const version = /^version = "(.+)"/m.exec(readFileSync(path.join(ROOT, "Cargo.toml"), "utf8"))?.[1];
  if (version === undefined) throw new Failure("Cargo.toml names no version");
  return ["--config", JSON.stringify({ version })];
}

/**
 * Tauri's options that put the licences and notices into a phone's package.
 * @param {string} target
 */
export function legalOptions(target) {
  const resources = legalResources(noticesFor(["skerry-shell"], target));
  return ["--config", JSON.stringify({ bundle: { resources } })];
}

/**
 * Copies the package of each kind that a build made, and leaves no older one beside them.
 * @param {string} built
 * @param {string[]} extensions
 * @param {string} out
 */
export function collect(built, extensions, out) {
  const files = existsSync(built) ? readdirSync(built, { recursive: true, encoding: "utf8" }) : [];
  const packages = extensions.map((extension) => {
    const [file, ...others] = files.filter((name) => name.endsWith(`.${extension}`));
    if (file === undefined || others.length > 0)
      throw new Failure(`there is not exactly one .${extension} in ${built}`);
    return { from: path.join(built, file), to: path.join(out, `Skerry.${extension}`) };
  });
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  for (const { from, to } of packages) {
    copyFileSync(from, to);
    say(to);
  }
}
