// Wraps the built app in this machine's installer, with Tauri's bundler.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { finishDeb } from "./deb.js";
import { makeIcons } from "./icons.js";
import { noticesFor } from "./notices.js";
import { Failure, ROOT } from "./process.js";
import { tauri } from "./tauri.js";

export const PACKAGES = path.join(ROOT, "out/packages");
export const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE", "LICENSE-CC0"];
const SETTINGS = path.join(ROOT, "src-tauri/packaging/bundle.json");
/** Tauri reads its paths from src-tauri. */
const NOTICES = "../out/NOTICES.txt";

/** @type {Partial<Record<NodeJS.Platform, { kind: string, extension: string }>>} */
const INSTALLERS = {
  linux: { kind: "deb", extension: ".deb" },
  win32: { kind: "nsis", extension: ".exe" },
  darwin: { kind: "dmg", extension: ".dmg" },
};

/** The oldest macOS that the installer accepts. */
export function leastMacos() {
  /** @type {unknown} */
  const settings = JSON.parse(readFileSync(SETTINGS, "utf8"));
  return /** @type {{ bundle: { macOS: { minimumSystemVersion: string } } }} */ (settings).bundle.macOS
    .minimumSystemVersion;
}

/** What cannot be written in bundle.json, because it depends on the machine. */
function localSettings() {
  if (process.platform === "linux") return {};
  const licences = Object.fromEntries(LICENCES.map((name) => [`../${name}`, `${name}.txt`]));
  const { WINDOWS_CERTIFICATE_THUMBPRINT: certificateThumbprint, WINDOWS_TIMESTAMP_URL: timestampUrl } = process.env;
  const signing = { certificateThumbprint, digestAlgorithm: "sha256", ...(timestampUrl && { timestampUrl }) };
  return { resources: { ...licences, [NOTICES]: "NOTICES.txt" }, windows: certificateThumbprint ? signing : {} };
}

/**
 * @param {string} program The app, in cargo's folder for its profile.
 * @returns {string} The installer's path.
 */
export function bundle(program) {
  const installer = INSTALLERS[process.platform];
  if (!installer) throw new Failure(`there is no installer for ${process.platform}`);
  makeIcons();
  const notices = noticesFor("skerry-shell");
  writeFileSync(path.join(ROOT, "src-tauri", NOTICES), notices);

  const built = path.join(path.dirname(program), "bundle", installer.kind);
  rmSync(built, { recursive: true, force: true });
  const settings = [SETTINGS, JSON.stringify({ bundle: localSettings() })];
  const configs = settings.flatMap((it) => ["--config", it]);
  // The patch is for Tauri's updater, which Skerry does not use.
  tauri(["bundle", "--ci", "--no-binary-patching", "--bundles", installer.kind, ...configs]);
  const name = readdirSync(built).find((file) => file.endsWith(installer.extension));
  if (name === undefined) throw new Failure(`Tauri left no installer in ${built}`);

  mkdirSync(PACKAGES, { recursive: true });
  if (installer.kind === "deb") return finishDeb(path.join(built, name), notices, PACKAGES);
  cpSync(path.join(built, name), path.join(PACKAGES, name));
  return path.join(PACKAGES, name);
}
