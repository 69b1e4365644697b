// Holds the Kotlin and the Rust to each other, and tries the phones' build steps on made-up projects.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { findNdk, missingForAndroid, OVERLAY, REPLACED, SDK_VERSION, wire } from "../lib/android.js";
import { collect, SHELL_MANIFEST, versionOptions, withCrateType } from "../lib/phones.js";
import { ROOT } from "../lib/process.js";

/** @param {string[]} parts */
const read = (...parts) => readFileSync(path.resolve(ROOT, ...parts), "utf8");
/**
 * Each match's groups.
 * @param {string} text
 * @param {RegExp} pattern
 */
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
/** @param {string} name */
const camel = (name) => name.replace(/^.|_./g, (it) => (it.length > 1 ? it.slice(1).toUpperCase() : it.toLowerCase()));

const KOTLIN = "mobile/android/src/main/kotlin/games/skerry/mobile";
const bridge = read(KOTLIN, "Bridge.kt");
const rust = read("mobile/src/android.rs");
const messages = read("mobile/src/message.rs").replace(/\/\/.*/g, "");

const scratch = mkdtempSync(path.join(tmpdir(), "skerry-phones-"));
process.on("exit", () => {
  rmSync(scratch, { recursive: true });
});

/** @param {Record<string, string>} files */
function folderOf(files) {
  const folder = mkdtempSync(path.join(scratch, "case-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** @param {string} item */
const bodyOf = (item) => all(messages, new RegExp(`pub ${item} \\{(.*?)\\n\\}`, "gs"))[0]?.[0] ?? assert.fail(item);

/**
 * As in `link(url)`, by their names in JSON.
 * @param {string} name
 */
function variantsOf(name) {
  return all(bodyOf(`enum ${name}`), /^ {4}(\w+)(?: \{(.*?)\}|\((\w+)\))?,/gms).map(([variant = "", fields, inner]) => {
    const names = all(inner ? bodyOf(`struct ${inner}`) : (fields ?? ""), /(\w+):/g).flat();
    return `${camel(variant)}(${names.map(camel).join()})`;
  });
}

await test("each native method of the Kotlin is in the Rust, with the same types", () => {
  /** @type {Record<string, string>} */
  const JNI = { String: "JString", Surface: "JObject", Int: "jint" };
  const typesOf = (/** @type {string} */ parameters) => all(parameters, /: (\w+)/g).flat();
  const prefix = ["Java", ...(all(bridge, /^package (.*)/gm)[0]?.[0]?.split(".") ?? []), "Bridge"].join("_");
  const declared = all(bridge, /external fun (\w+)\((.*)\)(.*)/g).map(([name = "", parameters = "", result]) => [
    `${prefix}_${name}`,
    ["JNIEnv", "JObject", ...typesOf(parameters).map((type) => JNI[type])],
    result,
  ]);
  const exported = all(rust, /no_mangle\)\]\s+extern "system" fn (\w+)\((.*?)\)(.*?) \{/gs).map(
    ([name, parameters = "", result]) => [name, typesOf(parameters), result],
  );
  assert.notDeepEqual(declared, []);
  assert.deepEqual(exported, declared);
});

await test("the method that the Rust calls is in the Kotlin, and survives shrinking", () => {
  assert.deepEqual(all(rust, /call_method\(\w+, "(\w+)", "(.*?)"/g), [["call", "(Ljava/lang/String;)V"]]);
  assert.match(bridge, /^ {4}fun call\(\w+: String\) \{/m);
  assert.match(read("mobile/android/consumer-rules.pro"), /games\.skerry\.mobile\.Bridge \{[^}]*void call\(/);
});

await test("the Kotlin carries out every call, by its fields' names", () => {
  const carriedOut = all(bridge, /^ +"(\w+)" -> (.*)/gm).map(
    ([type = "", action = ""]) => `${type}(${all(action, /call\.get\w+\("(\w+)"\)/g).join()})`,
  );
  assert.deepEqual(carriedOut.sort(), variantsOf("Call").sort());
});

await test("the Kotlin tells of every event, with all its fields", () => {
  const kotlin = readdirSync(path.join(ROOT, KOTLIN)).map((file) => read(KOTLIN, file));
  const told = all(kotlin.join(""), /tell\(\s*"(\w+)"(.*?)\)$/gms).map(
    ([type = "", fields = ""]) => `${type}(${all(fields, /"(\w+)" to /g).join()})`,
  );
  assert.deepEqual([...new Set(told)].sort(), variantsOf("Event").sort());
});

await test("the activity is in the package that Tauri makes of the identifier", () => {
  const identifier = all(read("src-tauri/tauri.conf.json"), /"identifier": "(.*)"/g)[0]?.[0] ?? "";
  const activity = `src/main/java/${identifier.replaceAll(".", "/")}/MainActivity.kt`;
  assert.ok(REPLACED.includes(activity));
  assert.ok(read(OVERLAY, activity).includes(`\npackage ${identifier}\n`));
  assert.ok(read("mobile/android/build.gradle.kts").includes(`compileSdk = ${SDK_VERSION}\n`));
});

await test("wiring replaces Tauri's files and adds signing, once however often it is done", () => {
  const theirs = Object.fromEntries(REPLACED.map((file) => [file, "theirs"]));
  const app = folderOf({ ...theirs, "build.gradle.kts": "android {}", "src/main/res/values/strings.xml": "kept" });
  wire(app);
  wire(app);
  for (const file of [...REPLACED, "signing.gradle"]) assert.equal(read(app, file), read(OVERLAY, file));
  assert.equal(read(app, "build.gradle.kts"), 'android {}\napply(from = file("signing.gradle"))\n');
  assert.equal(read(app, "src/main/res/values/strings.xml"), "kept");
});

await test("a project of another shape is refused, and left as it is", () => {
  const app = folderOf({ "build.gradle.kts": "", "src/main/AndroidManifest.xml": "theirs" });
  assert.throws(() => {
    wire(app);
  }, /has no .*MainActivity\.kt/);
  assert.equal(read(app, "src/main/AndroidManifest.xml"), "theirs");
});

await test("exactly what Android's build lacks is named", () => {
  const home = folderOf({
    "bin/java": "",
    [`platforms/android-${SDK_VERSION}/android.jar`]: "",
    "ndk/9.0.1/source.properties": "Pkg.Revision = 9.0.1",
    "ndk/29.0.1/source.properties": "Pkg.Revision = 29.0.1",
  });
  const env = { JAVA_HOME: home, ANDROID_HOME: home };
  const named = (/** @type {NodeJS.ProcessEnv} */ given) =>
    missingForAndroid(given).map((line) => /[A-Z]+_[A-Z_]+|sdkmanager/.exec(line)?.[0]);
  assert.deepEqual(named({}), ["JAVA_HOME", "ANDROID_HOME", "sdkmanager", "NDK_HOME"]);
  assert.deepEqual(named({ ...env, ANDROID_KEYSTORE: "" }), []);
  assert.equal(findNdk(env), path.join(home, "ndk/29.0.1"));
  assert.deepEqual(named({ ...env, NDK_HOME: path.join(home, "ndk/9.0.1") }), ["NDK_HOME"]);
  assert.deepEqual(named({ ...env, ANDROID_KEYSTORE: path.join(home, "lost.jks"), ANDROID_KEY_ALIAS: "key" }), [
    "ANDROID_KEYSTORE",
    "ANDROID_KEYSTORE_PASSWORD",
  ]);
});

await test("the shell has a phone's crate type only while it is built for one, even if that fails", () => {
  const plain = read(SHELL_MANIFEST);
  assert.doesNotMatch(plain, /^crate-type/m);
  const leftOver = plain.replace(/^\[lib\]/m, '[lib]\ncrate-type = ["rlib", "staticlib"]');
  const manifest = path.join(folderOf({ "Cargo.toml": leftOver }), "Cargo.toml");
  let during = "";
  assert.throws(() => {
    withCrateType(manifest, "cdylib", () => {
      during = read(manifest);
      throw new Error("no linker");
    });
  }, /no linker/);
  assert.deepEqual(all(during, /^\[lib\]\s+crate-type = (.*)/gm), [['["rlib", "cdylib"]']]);
  assert.equal(read(manifest), plain);
});

await test("a build's packages take the place of the last one's, unless one is missing", () => {
  const built = folderOf({ "apk/universal/release/app.apk": "new", "logs/apk.txt": "" });
  const out = folderOf({ "Skerry.aab": "old" });
  assert.throws(() => {
    collect(built, ["apk", "aab"], out);
  }, /\.aab/);
  assert.ok(existsSync(path.join(out, "Skerry.aab")));
  collect(built, ["apk"], out);
  assert.deepEqual(readdirSync(out), ["Skerry.apk"]);
  assert.equal(read(out, "Skerry.apk"), "new");
});

await test("a phone's package is given the workspace's version", () => {
  const table = all(read("Cargo.toml"), /^\[workspace\.package\]\n(.*?)\n\n/gms)[0]?.[0] ?? "";
  const version = all(table, /^version = "(\d+\.\d+\.\d+.*)"/gm)[0]?.[0] ?? assert.fail(table);
  assert.deepEqual(versionOptions(), ["--config", `{"version":"${version}"}`]);
});
