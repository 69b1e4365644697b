// Builds for other processors and systems that this machine can still run.

import { existsSync } from "node:fs";

import { findExecutable, prepare } from "../lib/cargo.js";
import { linux, program } from "../lib/needs.js";
import { run } from "../lib/process.js";
import { rustFor, rustOrItsSourceFor } from "../lib/toolchain.js";

/** @import { Rust } from "../lib/toolchain.js" */

const ARM = "aarch64-unknown-linux-gnu";
const ARM_COMPILER = "aarch64-linux-gnu-gcc";
export const ARM_LIBRARIES = "/usr/aarch64-linux-gnu";
const WINDOWS = "x86_64-pc-windows-gnu";
export const WINDOWS_COMPILER = "x86_64-w64-mingw32-gcc";

export const CAN_EMULATE = process.platform === "linux" && process.arch === "x64";

/**
 * @param {Rust} rust
 * @param {string} name
 * @param {string[]} flags
 */
function buildWith({ cargo, env }, name, flags) {
  const args = ["build", "--quiet", ...flags, "--bin", name, "--message-format=json-render-diagnostics"];
  return findExecutable(run(cargo, args, { env, capture: true }), name);
}

/** @returns {Promise<string>} The path of `skerry-parity`, for qemu. */
export async function buildForArm() {
  await prepare(
    program(ARM_COMPILER, "gcc-aarch64-linux-gnu"),
    program("qemu-aarch64", "qemu-user"),
    linux("the C library for ARM", ["libc6-dev-arm64-cross"], () => existsSync(`${ARM_LIBRARIES}/lib/crt1.o`)),
  );
  const { cargo, env } = rustFor(ARM);
  const linked = { ...env, CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: ARM_COMPILER };
  return buildWith({ cargo, env: linked }, "skerry-parity", ["--package", "skerry-parity", "--target", ARM]);
}

/** @returns {Promise<string>} The path of `skerry.exe`, for Wine. */
export async function buildForWindows() {
  await prepare(program(WINDOWS_COMPILER, "gcc-mingw-w64-x86-64"), program("wine", "wine", "wine64"));
  const rust = rustOrItsSourceFor(WINDOWS);
  return buildWith(rust, "skerry", [...rust.flags, "--package", "skerry-cli", "--target", WINDOWS]);
}
