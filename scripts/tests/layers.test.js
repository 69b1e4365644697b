// Holds the crates to the layout and the invariants in docs/architecture.md.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ROOT, run } from "../lib/process.js";

/** @typedef {{ name: string, manifest_path: string, dependencies: { name: string, kind: string | null }[] }} Package */
/** @typedef {{ name: string, folder: string, needs: string[] }} Crate */

/** @type {unknown} */
const metadata = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"], { capture: true }));
/** @type {Crate[]} */
const crates = /** @type {{ packages: Package[] }} */ (metadata).packages
  .filter(({ name }) => name.startsWith("skerry-"))
  .map(({ name, manifest_path, dependencies }) => ({
    name,
    folder: path.relative(ROOT, path.dirname(manifest_path)).replaceAll(path.sep, "/"),
    needs: dependencies.filter(({ kind }) => kind !== "dev").map((dependency) => dependency.name),
  }));
/** @param {string} name */
const crate = (name) =>
  crates.find((candidate) => candidate.name === `skerry-${name}`) ?? assert.fail(`there is no crate ${name}`);
const shipped = crates.filter((candidate) => candidate !== crate("fuzz"));

const sections = readFileSync(path.join(ROOT, "docs/architecture.md"), "utf8").split(/^## /m);
const layout = (sections.find((section) => section.startsWith("Layout")) ?? assert.fail("there is no layout"))
  .split("\n")
  .filter((line) => line.startsWith("| `"))
  .map((line) => line.split("|").map((cell) => cell.trim()))
  .map(([, folders = "", , owns = ""]) => ({
    folder: folders.split("`")[1] ?? assert.fail(`no folder in ${folders}`),
    owns: owns.split(", "),
  }));
/** @param {Crate} crate */
const rowOf = ({ folder }) => layout.findIndex((row) => row.folder === folder);

/** @param {Crate} crate */
function sourcesOf({ folder }) {
  const root = path.join(ROOT, folder, "src");
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".rs"))
    .map((file) => ({ file: path.join(folder, "src", file), text: readFileSync(path.join(root, file), "utf8") }));
}

await test("dependencies point down the table", () => {
  for (const user of crates.filter((candidate) => candidate !== crate("baker"))) {
    assert.notEqual(rowOf(user), -1, `${user.folder} is not in the table`);
    for (const used of crates.filter(({ name }) => user.needs.includes(name))) {
      assert.ok(rowOf(used) > rowOf(user), `${user.name} depends on ${used.name}`);
    }
  }
});

await test("each big library has one owner", () => {
  for (const { folder, owns } of layout) {
    // The hub is a program apart, with its own options, network and file.
    const users = shipped.filter((user) => user !== crate("hub") && user.needs.some((need) => owns.includes(need)));
    // The shell hands wgpu its GL context, which only the platform's code can do. The phones' plugin is Tauri's.
    const strangers = users
      .filter((user) => !user.folder.startsWith(folder) && !(owns.includes("wgpu") && user === crate("shell")))
      .filter((user) => !(owns.includes("tauri") && user === crate("mobile")));
    assert.deepEqual(strangers, [], `${owns.join(", ")} belongs to ${folder}`);
  }
});

await test("the hub knows no game, and no program takes it in", () => {
  assert.deepEqual(
    crate("hub").needs.filter((name) => name.startsWith("skerry-")),
    ["skerry-lobby"],
  );
  assert.ok(shipped.every(({ needs }) => !needs.includes("skerry-hub")));
});

await test("the renderer knows only frames and art", () => {
  const ours = crate("render").needs.filter((name) => name.startsWith("skerry-"));
  assert.deepEqual(ours.sort(), ["skerry-atlas", "skerry-frame"]);
});

await test("the app and all below it have no clock, files, threads or sockets", () => {
  const pure = crates.filter((candidate) => rowOf(candidate) >= rowOf(crate("app")));
  assert.ok(pure.includes(crate("lockstep")) && pure.includes(crate("sim")));
  for (const { file, text } of pure.flatMap(sourcesOf)) {
    assert.doesNotMatch(text, /\b(Instant|SystemTime|getrandom)\b|\bstd::(fs|net|thread|process|env)\b/, file);
  }
});

await test("the simulation has no floats, and no collection with a random order", () => {
  for (const { file, text } of sourcesOf(crate("sim"))) {
    assert.doesNotMatch(text, /\b(f32|f64|HashMap|HashSet)\b/, file);
  }
});
