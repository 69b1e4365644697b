// The licences of everything by others that is built into a program, gathered from its sources.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

import { ROOT, run } from "./process.js";

/** @typedef {{ name: string, licence: string, authors: string[], folder: string }} Work */
/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} source
 * @property {string | null} license
 * @property {string[]} authors
 * @property {string} manifest_path
 */

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense|ofl)(?!.*\.(rs|[cm]?js|ts|map)$)/i;
const HEADING =
  "Skerry includes these works by others. Cargo or npm gives the source of each, by its name and version.";
const RULE = "-".repeat(78);

/**
 * @param {string} file
 * @returns {unknown}
 */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/**
 * @param {string[]} roots
 * @param {string} target
 * @returns {Work[]}
 */
function crates(roots, target) {
  const tree = ["tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix=none"];
  const lines = roots.flatMap((root) => run("cargo", [...tree, "--package", root], { capture: true }).split("\n"));
  const linked = new Set(lines.map((line) => line.split(" ", 2).join(" ")));
  /** @type {unknown} */
  const metadata = JSON.parse(
    run("cargo", ["metadata", "--format-version=1", "--filter-platform", target], { capture: true }),
  );
  const { packages } = /** @type {{ packages: Crate[] }} */ (metadata);
  const works = packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
  return works.map(({ name, version, license, authors, manifest_path }) => ({
    name: `${name} ${version}`,
    licence: license ?? "see its text",
    authors,
    folder: path.dirname(manifest_path),
  }));
}

/** @returns {Work[]} */
function pagePackages() {
  /** @typedef {{ version?: string, license?: string, dev?: boolean, link?: boolean }} Entry */
  const { packages } = /** @type {{ packages: Record<string, Entry> }} */ (
    readJson(path.join(ROOT, "package-lock.json"))
  );
  return Object.entries(packages)
    .filter(([place, { dev, link }]) => place.includes("node_modules/") && !dev && !link)
    .map(([place, { version = "", license = "see its text" }]) => ({
      name: `${place.replace(/.*node_modules\//, "")} ${version}`,
      licence: license,
      authors: [],
      folder: path.join(ROOT, place),
    }));
}

/**
 * At any depth, since a font or a C library inside a crate has its own.
 * @param {string} folder
 */
function licenceTexts(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => LICENCE_FILE.test(path.basename(name))).map((name) => path.join(folder, name));
  const texts = files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file, "utf8"));
  return new Set(texts.map((text) => text.replaceAll("\r", "").trim()));
}

/**
 * Lists each work, then each distinct text once, under the names of all that it covers.
 * @param {Work[]} works
 */
export function describe(works) {
  const unique = [...new Map(works.map((work) => [work.name, work])).values()];
  unique.sort((a, b) => a.name.localeCompare(b.name, "en"));
  /** @type {Map<string, string[]>} */
  const texts = new Map();
  for (const { name, folder } of unique) {
    for (const text of licenceTexts(folder)) texts.set(text, [...(texts.get(text) ?? []), name]);
  }
  const credit = (/** @type {Work} */ { name, licence, authors }) =>
    `${name}: ${licence}${authors.length > 0 ? `, by ${authors.join(", ")}` : ""}`;
  const sections = [...texts].map(([text, names]) => `${RULE}\n${names.join("\n")}\n${RULE}\n\n${text}`);
  return `${[HEADING, unique.map(credit).join("\n"), ...sections].join("\n\n")}\n`;
}

/**
 * For programs that also carry the web build, or for that alone.
 * @param {string[]} programs Their crates.
 * @param {string} [target] This machine's, by default.
 */
export function noticesFor(programs, target = run("rustc", ["--print", "host-tuple"], { capture: true }).trim()) {
  const linked = [...crates(programs, target), ...crates(["skerry-web"], "wasm32-unknown-unknown")];
  return describe([...linked, ...pagePackages()]);
}

export const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE", "LICENSE-CC0"];

/**
 * Writes the app's notices, and gives Tauri's table of the files that must go with it.
 * @param {string} notices
 * @returns {Record<string, string>}
 */
export function legalResources(notices) {
  mkdirSync(path.join(ROOT, "out"), { recursive: true });
  writeFileSync(path.join(ROOT, "out/NOTICES.txt"), notices);
  // Tauri reads its paths from src-tauri.
  const licences = Object.fromEntries(LICENCES.map((name) => [`../${name}`, `${name}.txt`]));
  return { ...licences, "../out/NOTICES.txt": "NOTICES.txt" };
}
