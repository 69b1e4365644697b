// `npm run android`: builds the app for Android into out/android.

import { existsSync, rmSync } from "node:fs";
import path from "node:path";

import { findNdk, missingForAndroid, wire } from "./lib/android.js";
import { placePhoneIcons } from "./lib/icons.js";
import { buildPage } from "./lib/page.js";
import {
  collect,
  insistOn,
  legalOptions,
  missingRust,
  SHELL_MANIFEST,
  versionOptions,
  withCrateType,
} from "./lib/phones.js";
import { ROOT, say, script } from "./lib/process.js";
import { tauri } from "./lib/tauri.js";
import { buildWeb } from "./lib/web.js";

const APP = path.join(ROOT, "src-tauri/gen/android/app");
const OUTPUTS = path.join(APP, "build/outputs");

await script(() => {
  insistOn("Android", [...missingForAndroid(process.env), ...missingRust("aarch64-linux-android")]);
  const keystore = process.env.ANDROID_KEYSTORE;
  // Gradle runs in another folder.
  const env = { NDK_HOME: findNdk(process.env), ANDROID_KEYSTORE: keystore && path.resolve(keystore) };
  // A store takes only a bundle, and only one with a real key.
  const kinds = keystore ? ["apk", "aab"] : ["apk"];
  if (!keystore) say("ANDROID_KEYSTORE is not set, so the app is signed with this machine's debug key");

  buildPage();
  buildWeb();
  if (!existsSync(APP)) tauri(["android", "init", "--ci", "--skip-targets-install"], env);
  wire(APP);
  placePhoneIcons("android");
  rmSync(OUTPUTS, { recursive: true, force: true });
  withCrateType(SHELL_MANIFEST, "cdylib", () => {
    const options = [
      ...versionOptions(),
      ...legalOptions("aarch64-linux-android"),
      ...kinds.map((kind) => `--${kind}`),
    ];
    tauri(["android", "build", "--ci", "--target", "aarch64", ...options], env);
  });
  collect(OUTPUTS, kinds, path.join(ROOT, "out/android"));
});
