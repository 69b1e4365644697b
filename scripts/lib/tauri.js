// Tauri's command line, which comes with the Node packages.

import path from "node:path";

import { installNodePackages } from "./page.js";
import { ROOT, run } from "./process.js";

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function tauri(args, env = {}) {
  installNodePackages();
  // A workflow passes a secret that nobody has set as empty, and Tauri would try to sign with it.
  const unset = Object.keys(process.env).filter((name) => /^(APPLE|IOS)_/.test(name) && process.env[name] === "");
  const cli = path.join(ROOT, "node_modules/@tauri-apps/cli/tauri.js");
  run(process.execPath, [cli, ...args], {
    env: { ...Object.fromEntries(unset.map((name) => [name, undefined])), ...env },
  });
}
