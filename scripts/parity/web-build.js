// The very WebAssembly that browsers get, loaded in Node, which has Chromium's engine.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { BINDINGS } from "../lib/web.js";

/**
 * @typedef {object} WebBuild
 * @property {(wasm: { module: Buffer }) => void} initSync
 * @property {(seed: string) => string} parity_seed
 * @property {(file: Buffer) => string} parity_replay
 * @property {new (seed: string, units: number) => { tick: () => void, free: () => void }} EndlessBattle
 */

export async function loadWebBuild() {
  /** @type {unknown} */
  const module = await import(pathToFileURL(path.join(BINDINGS, "skerry.js")).href);
  const build = /** @type {WebBuild} */ (module);
  build.initSync({ module: readFileSync(path.join(BINDINGS, "skerry_bg.wasm")) });
  return build;
}
