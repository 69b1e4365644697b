// Installing the page's packages, and building it.

import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";

import { npm, ROOT, say } from "./process.js";

export function installNodePackages() {
  /** @param {string} file */
  const changed = (file) => statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return;
  say("installing the Node packages");
  npm(["ci", "--include=dev"]);
}

/** @param {string} folder */
function contents(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(path.join(folder, name))]));
}

/**
 * Makes one folder a copy of another, touching nothing if it already is.
 * @param {string} from
 * @param {string} to
 */
export function mirror(from, to) {
  if (existsSync(to) && isDeepStrictEqual(contents(from), contents(to))) return;
  rmSync(to, { recursive: true, force: true });
  // Or it would take the mode of a temporary folder, which only its owner can read.
  mkdirSync(to, { recursive: true });
  cpSync(from, to, { recursive: true });
}

/** The app embeds ui/dist, so writing the same files there again would have it compiled again. */
export function buildPage() {
  installNodePackages();
  const staging = mkdtempSync(path.join(tmpdir(), "skerry-page-"));
  try {
    npm(["run", "build", "--workspace=ui", "--", "--outDir", staging, "--emptyOutDir", "--logLevel", "warn"]);
    mirror(staging, path.join(ROOT, "ui/dist"));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
