// The app's icon in every platform's form, from the drawings in src-tauri/icons.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

import { ROOT } from "./process.js";
import { tauri } from "./tauri.js";

const DRAWINGS = path.join(ROOT, "src-tauri/icons");
export const ICONS = path.join(ROOT, "out/icons");
export const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [32, 16, 24, 48, 64, 256];
const PNG_WIDTH_AT = 16;
/** The side of a drawing's square. */
const SIDE = 512;
/** A launcher shows the middle 72 of an adaptive icon's 108 units. */
const ADAPTIVE_MARGIN = (SIDE * (108 / 72 - 1)) / 2;
/** Apple's grid gives an icon 824 of 1,024 pixels. */
const MACOS_MARGIN = (SIDE * (1024 / 824 - 1)) / 2;

/** @param {string} name */
const layer = (name) =>
  readFileSync(path.join(DRAWINGS, `${name}.svg`), "utf8").replaceAll(/<\/?svg[^>]*>|<!--.*?-->/g, "");

/**
 * @param {string} content
 * @param {number} [margin]
 */
function svg(content, margin = 0) {
  const box = [-margin, -margin, SIDE + 2 * margin, SIDE + 2 * margin].map(Math.round).join(" ");
  const tag = `<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1024" viewBox="${box}">`;
  return `${tag}${content.replaceAll(/\n\s*/g, "")}</svg>\n`;
}

/** The drawings that each platform's pictures are rendered from. */
function shapes() {
  const [sea, lighthouse] = [layer("sea"), layer("lighthouse")];
  const square = `width="${SIDE}" height="${SIDE}"`;
  /** @param {number} radius */
  const tile = (radius) =>
    `<clipPath id="tile"><rect ${square} rx="${radius}"/></clipPath><g clip-path="url(#tile)">${sea}${lighthouse}</g>`;
  const shadow = `<filter id="blur"><feGaussianBlur stdDeviation="7"/></filter>
    <rect y="7" ${square} rx="115" opacity=".35" filter="url(#blur)"/>`;
  return {
    rounded: svg(tile(96)),
    square: svg(sea + lighthouse),
    macos: svg(shadow + tile(115), MACOS_MARGIN),
    background: svg(sea, ADAPTIVE_MARGIN),
    foreground: svg(lighthouse, ADAPTIVE_MARGIN),
    monochrome: svg(layer("silhouette"), ADAPTIVE_MARGIN),
  };
}

/**
 * Tauri's own would have no place for the picture that is drawn for 16 pixels.
 * @param {Buffer[]} pictures PNG files.
 */
function windowsIcon(pictures) {
  const directory = Buffer.alloc(6 + 16 * pictures.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(pictures.length, 4);
  let offset = directory.length;
  pictures.forEach((picture, index) => {
    const entry = directory.subarray(6 + 16 * index);
    entry.fill(picture.readUInt32BE(PNG_WIDTH_AT) % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += picture.length;
  });
  return Buffer.concat([directory, ...pictures]);
}

/** Fills out/icons: `desktop`, `web`, `android`, `ios`, icon.ico and icon.icns. */
export function makeIcons() {
  const work = path.join(ICONS, "work");
  rmSync(ICONS, { recursive: true, force: true });
  mkdirSync(work, { recursive: true });
  for (const [name, text] of Object.entries(shapes())) writeFileSync(path.join(work, `${name}.svg`), text);
  /** @type {(source: string, folder: string, sizes?: number[]) => void} */
  const render = (source, folder, sizes = []) => {
    const only = sizes.flatMap((size) => ["--png", String(size)]);
    tauri(["icon", path.resolve(work, source), "--output", path.join(ICONS, folder), ...only]);
  };
  /** @type {(from: string, to: string) => void} */
  const keep = (from, to) => {
    cpSync(path.join(work, from), path.join(ICONS, to), { recursive: true });
  };

  render("rounded.svg", "desktop", LINUX_SIZES);
  render(path.join(DRAWINGS, "tiny.svg"), "desktop", [16]);
  keep("rounded.svg", "desktop/icon.svg");
  const pictures = WINDOWS_SIZES.map((size) => readFileSync(path.join(ICONS, `desktop/${size}x${size}.png`)));
  writeFileSync(path.join(ICONS, "icon.ico"), windowsIcon(pictures));
  render("square.svg", "web", [180]);
  cpSync(path.join(DRAWINGS, "tiny.svg"), path.join(ICONS, "web/favicon.svg"));
  render("macos.svg", "work/macos");
  keep("macos/icon.icns", "icon.icns");

  const layers = { android_bg: "background.svg", android_fg: "foreground.svg", android_monochrome: "monochrome.svg" };
  writeFileSync(path.join(work, "phones.json"), JSON.stringify({ default: "square.svg", ...layers }));
  render("phones.json", "work/phones");
  keep("phones/android", "android");
  keep("phones/ios", "ios");
  // Not imported above: on a new checkout the Node packages have only now been installed.
  /** @type {unknown} */
  const library = createRequire(import.meta.url)("pngjs");
  const { PNG } = /** @type {typeof import("pngjs")} */ (library);
  // The App Store refuses an icon that has an alpha channel, even an opaque one.
  for (const file of readdirSync(path.join(ICONS, "ios")).map((name) => path.join(ICONS, "ios", name))) {
    writeFileSync(file, PNG.sync.write(PNG.sync.read(readFileSync(file)), { colorType: 2 }));
  }
  rmSync(work, { recursive: true });
}

/**
 * Puts the icon into a project that Tauri has generated.
 * @param {"android" | "ios"} platform
 */
export function placePhoneIcons(platform) {
  const place = { android: "android/app/src/main/res", ios: "apple/Assets.xcassets/AppIcon.appiconset" }[platform];
  makeIcons();
  cpSync(path.join(ICONS, platform), path.join(ROOT, "src-tauri/gen", place), { recursive: true });
}
