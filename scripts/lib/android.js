// Finds Android's tools, and wires our code into the project that Tauri generates.

import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { Failure, ROOT } from "./process.js";

/** What Tauri's project and mobile/android/build.gradle.kts compile against. */
export const SDK_VERSION = 37;
/** The first whose own libraries suit pages of 16 KB. */
const LEAST_NDK = 28;

export const OVERLAY = path.join(ROOT, "mobile/android/overlay");
/** Each of these is Tauri's at first, and then ours. */
export const REPLACED = [
  "src/main/AndroidManifest.xml",
  "src/main/java/games/skerry/Skerry/MainActivity.kt",
  "src/main/res/xml/file_paths.xml",
];
const SIGNING = 'apply(from = file("signing.gradle"))';

/** @param {string} folder */
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

/**
 * The one that is named, or else the SDK's newest.
 * @param {NodeJS.ProcessEnv} env
 */
export function findNdk({ NDK_HOME, ANDROID_HOME }) {
  if (NDK_HOME) return NDK_HOME;
  if (!ANDROID_HOME) return undefined;
  const versions = namesIn(path.join(ANDROID_HOME, "ndk"));
  const newest = versions.sort((a, b) => b.localeCompare(a, "en", { numeric: true }))[0];
  return newest && path.join(ANDROID_HOME, "ndk", newest);
}

/** @param {string | undefined} ndk */
function ndkVersion(ndk) {
  const file = ndk && path.join(ndk, "source.properties");
  return file && existsSync(file) ? Number(/Pkg\.Revision\s*=\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1]) : 0;
}

/**
 * Gradle fetches the SDK's platform and build tools itself, once their licences are accepted.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
export function missingForAndroid(env) {
  const { ANDROID_HOME: sdk, JAVA_HOME: java, ANDROID_KEYSTORE: keystore } = env;
  const hasPlatform = (/** @type {string} */ home) =>
    namesIn(path.join(home, "platforms")).some((name) => name.startsWith(`android-${SDK_VERSION}`)) ||
    existsSync(path.join(home, "licenses/android-sdk-license"));
  /** @type {[unknown, string][]} */
  const needs = [
    [java && existsSync(path.join(java, "bin")), "a JDK, 17 or newer: set JAVA_HOME to its folder"],
    [sdk && existsSync(sdk), "the Android SDK: set ANDROID_HOME to its folder"],
    [sdk && hasPlatform(sdk), `the SDK's platform ${SDK_VERSION}, or leave to fetch it: sdkmanager --licenses`],
    [
      ndkVersion(findNdk(env)) >= LEAST_NDK,
      `the NDK, r${LEAST_NDK} or newer: in the SDK, or set NDK_HOME to its folder`,
    ],
    [!keystore || existsSync(keystore), `the keystore that ANDROID_KEYSTORE names: there is no ${keystore ?? ""}`],
    [!keystore || env.ANDROID_KEYSTORE_PASSWORD, "the keystore's password: set ANDROID_KEYSTORE_PASSWORD"],
    [!keystore || env.ANDROID_KEY_ALIAS, "the key's name in the keystore: set ANDROID_KEY_ALIAS"],
  ];
  return needs.filter(([isMet]) => !isMet).map(([, remedy]) => remedy);
}

/**
 * It can be done again, as it is before every build.
 * @param {string} app The generated project's `app` folder.
 */
export function wire(app) {
  const absent = [...REPLACED, "build.gradle.kts"].find((file) => !existsSync(path.join(app, file)));
  if (absent !== undefined) {
    throw new Failure(`Tauri's project has no ${path.join(app, absent)}. Remove src-tauri/gen/android, and try again.`);
  }
  cpSync(OVERLAY, app, { recursive: true });
  const gradle = path.join(app, "build.gradle.kts");
  if (!readFileSync(gradle, "utf8").includes(SIGNING)) appendFileSync(gradle, `\n${SIGNING}\n`);
}
