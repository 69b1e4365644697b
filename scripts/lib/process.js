// Running other programs, and ending a script with a message instead of a stack trace.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A fault that the user can act on. */
export class Failure extends Error {}

/** @param {string} message */
export function say(message) {
  console.error(`skerry: ${message}`);
}

/** @param {() => void | Promise<void>} body */
export async function script(body) {
  // Without it, as in a container, the graphics driver complains at every start.
  if (process.platform === "linux") process.env.XDG_RUNTIME_DIR ??= tmpdir();
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

/**
 * Runs a program to its end in the repository's root, and fails if it does.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, capture?: boolean }} [options]
 * @returns {string} Its standard output, if captured.
 */
export function run(program, args, { env, capture = false } = {}) {
  const result = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["inherit", capture ? "pipe" : "inherit", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const line = [program, ...args].join(" ");
  if (result.error) throw new Failure(`could not run \`${line}\`: ${result.error.message}`);
  if (result.status !== 0)
    throw new Failure(`\`${line}\` failed (${result.signal ?? `status ${String(result.status)}`})`);
  return capture ? result.stdout : "";
}

/**
 * Asks a program a question, quietly.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined} Its output, or nothing if it is absent or fails.
 */
export function ask(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  return result.status === 0 ? result.stdout : undefined;
}

/**
 * Runs the npm that started this script. By name it would need a shell on Windows.
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, capture?: boolean }} [options]
 */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  return cli ? run(process.execPath, [cli, ...args], options) : run("npm", args, options);
}

/** Debian leaves these off a user's PATH. */
const ADMIN_FOLDERS = ["/usr/sbin", "/sbin"];

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), ...ADMIN_FOLDERS];
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return folders.map((folder) => path.join(folder, file)).find((candidate) => existsSync(candidate));
}
