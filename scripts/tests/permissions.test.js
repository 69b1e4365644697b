// What the web view is allowed: only the commands that the page calls, and nothing from outside the app.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ROOT } from "../lib/process.js";

/** Only the tests of the real window call these. */
const FOR_TESTS = ["frames_drawn", "lose_device"];

/** @param {string} file */
const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
/**
 * @param {string} file
 * @returns {unknown}
 */
const readJson = (file) => JSON.parse(read(file));
/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @param {boolean} [recursive]
 */
const files = (folder, pattern, recursive = false) =>
  readdirSync(path.join(ROOT, folder), { recursive, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => path.join(folder, name));
/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const matches = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name = ""]) => name))].sort();

await test("the page is granted the commands that it calls, and no others", () => {
  const page = files("ui/src", /(?<!\.test)\.tsx?$/, true)
    .map(read)
    .join("\n");
  const called = [...matches(page, /\binvoke(?:<.*?>)?\("(.+?)"/g), ...FOR_TESTS].sort();
  const declared = matches(/COMMANDS[^;]*/.exec(read("src-tauri/build.rs"))?.[0] ?? "", /"(\w+)"/g);
  assert.deepEqual(declared, called);

  const granted = files("src-tauri/capabilities", /./).flatMap((file) => {
    const { windows, remote, permissions } = /** @type {Record<string, unknown[]>} */ (readJson(file));
    assert.deepEqual([windows, remote], [["main"], undefined], file);
    return permissions;
  });
  assert.deepEqual(granted.sort(), called.map((name) => `allow-${name.replaceAll("_", "-")}`).sort());
});

await test("on every platform the page may load only the app's own files, and run no inline code", () => {
  /** @typedef {{ app?: { withGlobalTauri?: boolean, security?: object } }} Config */
  const { app } = /** @type {Config} */ (readJson("src-tauri/tauri.conf.json"));
  assert.equal(app?.withGlobalTauri, undefined);
  assert.deepEqual(app?.security, {
    csp: {
      "default-src": "'none'",
      "script-src": "'self'",
      "style-src": "'self'",
      "img-src": "'self' data:",
      "font-src": "'self' data:",
      "connect-src": "ipc: http://ipc.localhost",
      "base-uri": "'none'",
      "form-action": "'none'",
      "frame-ancestors": "'none'",
    },
  });
  for (const file of [...files("src-tauri", /^tauri\..+\.conf\.json$/), "src-tauri/packaging/bundle.json"]) {
    assert.equal(/** @type {Config} */ (readJson(file)).app, undefined, file);
  }
});
