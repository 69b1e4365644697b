// Holds the README and docs/ to the repository: their links, and the commands and paths that they name.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ask, ROOT } from "../lib/process.js";

/** @param {string} file */
const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
/** @param {string} file */
const exists = (file) => existsSync(path.join(ROOT, file));
/** @type {(text: string, pattern: RegExp) => string[]} */
const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, found = ""]) => found);
/** @param {string} text */
const withoutBlocks = (text) => text.replace(/^ *```.*?^ *```/gms, "");

const pages = readdirSync(path.join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file.replaceAll(path.sep, "/")}`)
  .concat("README.md");

/**
 * As GitHub makes them from headings.
 * @param {string} page
 */
const anchorsOf = (page) =>
  captures(withoutBlocks(read(page)), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) =>
  captures(withoutBlocks(read(page)), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [target, anchor] = link.split("#");
    return { page, link, anchor, file: target ? path.posix.join(path.posix.dirname(page), target) : page };
  }),
);

/**
 * What the pages name by `pattern` that is not real, each with its page.
 * @type {(pattern: RegExp, isReal: (name: string) => boolean) => string[]}
 */
function unreal(pattern, isReal) {
  const named = pages.flatMap((page) => captures(read(page), pattern).map((name) => ({ page, name })));
  assert.ok(named.length > 0, `nothing matches ${String(pattern)}`);
  return named.filter(({ name }) => !isReal(name)).map(({ page, name }) => `${page}: ${name}`);
}

await test("every link leads to a file, and to a heading in it", () => {
  const broken = links.filter(({ file, anchor }) => !exists(file) || (anchor && !anchorsOf(file).includes(anchor)));
  assert.deepEqual(
    broken.map(({ page, link }) => `${page}: ${link}`),
    [],
  );
});

await test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const from of reached) links.filter(({ page }) => page === from).forEach(({ file }) => reached.add(file));
  assert.deepEqual(
    pages.filter((page) => !reached.has(page)),
    [],
  );
});

await test("every `npm run` names a script", () => {
  /** @type {unknown} */
  const manifest = JSON.parse(read("package.json"));
  const { scripts } = /** @type {{ scripts: object }} */ (manifest);
  assert.deepEqual(
    unreal(/npm\srun\s([\w:-]+)/g, (name) => name in scripts),
    [],
  );
});

await test("every path in the source that a page names is there", () => {
  const source = /`((?:atlas|crates|deploy|docs|fuzz|migrations|mobile|scripts|src-tauri|ui)\/[\w./-]+)`/g;
  // What a build writes is absent from a new clone.
  const ignored = read(".gitignore").split(/\r?\n/);
  assert.deepEqual(
    unreal(source, (name) => exists(name) || ignored.includes(`/${name.replace(/\/$/, "")}/`)),
    [],
  );
});

const cited = ask("git", ["grep", "-IohE", "docs/[a-z/-]+\\.md", "--", ":!*.md"]);
const skip = cited === undefined && !process.env.CI && "this needs a git checkout";

await test("every page that the code names is there", { skip }, () => {
  assert.ok(cited);
  assert.deepEqual(
    cited.split("\n").filter((page) => page && !exists(page)),
    [],
  );
});
