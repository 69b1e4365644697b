// Building the Rust programs.

import { COMPILER } from "./needs.js";
import { install } from "./install.js";
import { ask, Failure, run } from "./process.js";

/** @import { Need } from './needs.js' */

/**
 * Makes sure of Rust, a C compiler and whatever else a task needs.
 * @param {Need[]} needs
 */
export async function prepare(...needs) {
  if (ask("cargo", ["--version"]) === undefined) {
    throw new Failure("Rust is not installed, or cargo is not on the PATH. Get it from https://rustup.rs");
  }
  await install([...COMPILER, ...needs]);
}

/**
 * @param {string} messages Cargo's output, one JSON object a line.
 * @param {string} name
 */
export function findExecutable(messages, name) {
  for (const line of messages.split("\n").filter((text) => text.startsWith("{"))) {
    /** @type {unknown} */
    const parsed = JSON.parse(line);
    const { executable, target, profile } =
      /** @type {{ executable?: string | null, target?: { name: string }, profile?: { test: boolean } }} */ (parsed);
    if (executable && target?.name === name && !profile?.test) return executable;
  }
  throw new Failure(`cargo built no program called ${name}`);
}

/**
 * Builds one program and only what it depends on. Naming the workspace makes every task choose the
 * same features of those dependencies, so that they are compiled once.
 * @param {string} name
 * @param {string[]} [flags]
 * @returns {string} The program's path.
 */
export function build(name, flags = []) {
  const args = ["build", "--workspace", "--bin", name, ...flags, "--message-format=json-render-diagnostics"];
  return findExecutable(run("cargo", args, { capture: true }), name);
}

/**
 * Parts a script's arguments into cargo's and the program's.
 * @param {string[]} args
 */
export function splitArguments(args) {
  return { flags: args.includes("--release") ? ["--release"] : [], rest: args.filter((arg) => arg !== "--release") };
}
