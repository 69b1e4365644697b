// `npm run ios [-- OPTION...]`: builds the app for iOS into out/ios. Options go to `tauri ios build`.

import { existsSync, rmSync } from "node:fs";
import path from "node:path";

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
import { ask, findProgram, ROOT, say, script } from "./lib/process.js";
import { tauri } from "./lib/tauri.js";
import { buildWeb } from "./lib/web.js";

const PROJECT = path.join(ROOT, "src-tauri/gen/apple");
const OUTPUTS = path.join(PROJECT, "build/arm64");

function missingApple() {
  if (process.platform !== "darwin") return ["macOS with Xcode, which runs on nothing else"];
  /** @type {[unknown, string][]} */
  const needs = [
    [ask("xcrun", ["--sdk", "iphoneos", "--show-sdk-path"]), "Xcode with its iOS platform, chosen with xcode-select"],
    [findProgram("brew"), "Homebrew, with which Tauri installs XcodeGen and CocoaPods"],
  ];
  return needs.filter(([isMet]) => !isMet).map(([, remedy]) => remedy);
}

await script(() => {
  insistOn("iOS", [...missingApple(), ...missingRust("aarch64-apple-ios")]);
  const isSigned = Boolean(process.env.APPLE_DEVELOPMENT_TEAM);
  if (!isSigned) say("APPLE_DEVELOPMENT_TEAM is not set, so the app is not signed");

  buildPage();
  buildWeb();
  if (!existsSync(PROJECT)) tauri(["ios", "init", "--ci", "--skip-targets-install"]);
  placePhoneIcons("ios");
  rmSync(OUTPUTS, { recursive: true, force: true });
  withCrateType(SHELL_MANIFEST, "staticlib", () => {
    tauri([
      "ios",
      "build",
      "--ci",
      "--target",
      "aarch64",
      ...versionOptions(),
      ...legalOptions("aarch64-apple-ios"),
      ...(isSigned ? [] : ["--no-sign"]),
      ...process.argv.slice(2),
    ]);
  });
  collect(OUTPUTS, ["ipa"], path.join(ROOT, "out/ios"));
});
