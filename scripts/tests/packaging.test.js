// The files that the installers are made from.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { describe } from "../lib/notices.js";
import { ROOT } from "../lib/process.js";

/** @param {string} file */
const read = (file) => readFileSync(path.join(ROOT, "src-tauri", file), "utf8");

await test("Linux opens the same files and links as the other desktops, under the name that its window has", () => {
  /** @type {unknown} */
  const settings = JSON.parse(read("packaging/bundle.json"));
  const { bundle } = /** @type {{ bundle: { fileAssociations: { ext: string[], mimeType: string }[] } }} */ (settings);
  const id = /APP_ID: &str = "(.+)"/.exec(read("src/scheme.rs"))?.[1] ?? "";
  const [entry, types] = [read(`packaging/linux/${id}.desktop`), read(`packaging/linux/${id}.xml`)];

  const declared = [...types.matchAll(/<mime-type type="(.+?)">.*?pattern="\*\.(\w+)"/gs)].map((it) => it.slice(1));
  assert.deepEqual(
    declared,
    bundle.fileAssociations.map(({ mimeType, ext }) => [mimeType, ...ext]),
  );
  const opened = [...declared.map(([type]) => type), "x-scheme-handler/skerry"];
  assert.ok(entry.includes(`\nMimeType=${opened.join(";")};\n`), entry);
  assert.ok(entry.includes(`\nStartupWMClass=${id}\n`), entry);
});

await test("the notices name every work, and give a licence that several share once", (t) => {
  const root = mkdtempSync(path.join(tmpdir(), "skerry-test-"));
  t.after(() => {
    rmSync(root, { recursive: true });
  });
  /** @type {(name: string, file: string, text: string) => Parameters<typeof describe>[0][0]} */
  const work = (name, file, text) => {
    const folder = path.join(root, name);
    mkdirSync(folder);
    writeFileSync(path.join(folder, file), text);
    return { name, licence: "MIT", authors: [], folder };
  };
  const works = [work("b", "LICENSE-MIT", "Terms\r\n"), work("a", "licence.md", "Terms"), work("c", "lib.rs", "Code")];
  assert.match(describe([...works, ...works]), /^.+\n\na: MIT\nb: MIT\nc: MIT\n\n-+\na\nb\n-+\n\nTerms\n$/);
});
