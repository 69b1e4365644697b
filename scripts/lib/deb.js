// Makes Tauri's .deb one that Debian would take: exact dependencies, the desktop's files, notices, and xz.

import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { ICONS, LINUX_SIZES } from "./icons.js";
import { ROOT, run } from "./process.js";

const APP_ID = "games.skerry.Skerry";
const PROGRAM = "usr/bin/skerry-app";
const MAINTAINER = process.env.SKERRY_MAINTAINER || "The Skerry contributors <packages@skerry.invalid>";
/** Opened at run time, so that nothing in the program's header names them. */
const LOADED = ["libegl1", "libgl1", "libvulkan1", "libxfixes3"];
const RECOMMENDED = ["mesa-vulkan-drivers | vulkan-icd", "fonts-noto-color-emoji"];

/** @param {string} name */
const ours = (name) => readFileSync(path.join(ROOT, "src-tauri/packaging/linux", name));
/** @param {string} name */
const icon = (name) => readFileSync(path.join(ICONS, "desktop", name));
/** @param {string | Buffer} text */
const gzip = (text) => gzipSync(text, { level: 9 });

/** @param {string} version */
function changelog(version) {
  const date = new Date().toUTCString().replace("GMT", "+0000");
  return `skerry (${version}) stable; urgency=medium\n\n  * Skerry ${version}.\n\n -- ${MAINTAINER}  ${date}\n`;
}

/**
 * All that goes under /usr/share.
 * @param {string} version
 * @param {string} notices
 * @returns {[string, Buffer][]}
 */
function sharedFiles(version, notices) {
  /** @type {(size: number) => [string, Buffer]} */
  const sized = (size) => [`icons/hicolor/${size}x${size}/apps/${APP_ID}.png`, icon(`${size}x${size}.png`)];
  return [
    [`applications/${APP_ID}.desktop`, ours(`${APP_ID}.desktop`)],
    [`mime/packages/${APP_ID}.xml`, ours(`${APP_ID}.xml`)],
    [`icons/hicolor/scalable/apps/${APP_ID}.svg`, icon("icon.svg")],
    ...LINUX_SIZES.map(sized),
    ["doc/skerry/copyright", Buffer.concat([ours("copyright"), readFileSync(path.join(ROOT, "LICENSE-MIT"))])],
    ["doc/skerry/NOTICES.txt.gz", gzip(notices)],
    ["doc/skerry/changelog.gz", gzip(changelog(version))],
    ["man/man6/skerry-app.6.gz", gzip(ours("skerry-app.6"))],
    ["lintian/overrides/skerry", ours("lintian-overrides")],
  ];
}

/**
 * The packages of the libraries that it is linked to, each with the least version that will do.
 * @param {string} work The folder that holds `debian`.
 */
function linkedPackages(work) {
  writeFileSync(path.join(work, "debian/control"), "Source: skerry\n\nPackage: skerry\nArchitecture: any\n");
  const args = ["--chdir", work, "dpkg-shlibdeps", "-O", "--warnings=0", `debian/skerry/${PROGRAM}`];
  return run("env", args, { capture: true }).trim().replace("shlibs:Depends=", "").split(", ");
}

/**
 * @param {string} rough Tauri's package.
 * @param {string} notices
 * @param {string} folder Where the finished one goes.
 */
export function finishDeb(rough, notices, folder) {
  const work = mkdtempSync(path.join(tmpdir(), "skerry-deb-"));
  const tree = path.join(work, "debian/skerry");
  /** @param {string} name */
  const field = (name) => run("dpkg-deb", ["--field", rough, name], { capture: true }).trim();
  try {
    mkdirSync(path.dirname(tree));
    run("dpkg-deb", ["--raw-extract", rough, tree]);
    // Tauri's desktop entry passes no file to the program, and declares none of the types that it names.
    // Its library is for playing media in the page, which has none.
    for (const name of ["usr/share", "usr/lib"]) rmSync(path.join(tree, name), { recursive: true, force: true });
    for (const [name, contents] of sharedFiles(field("Version"), notices)) {
      const file = path.join(tree, "usr/share", name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, contents);
    }

    const names = () => readdirSync(tree, { recursive: true, encoding: "utf8" }).sort();
    const stat = (/** @type {string} */ name) => statSync(path.join(tree, name));
    const files = names().filter((name) => name.startsWith("usr/") && stat(name).isFile());
    const sum = (/** @type {string} */ name) =>
      createHash("md5")
        .update(readFileSync(path.join(tree, name)))
        .digest("hex");
    const control = {
      Package: field("Package"),
      Version: field("Version"),
      Architecture: field("Architecture"),
      Maintainer: MAINTAINER,
      "Installed-Size": files.reduce((total, name) => total + Math.ceil(stat(name).size / 1024), 0),
      Depends: [...linkedPackages(work), ...LOADED].join(", "),
      Recommends: RECOMMENDED.join(", "),
      Section: "games",
      Priority: "optional",
      Description: field("Description"),
    };
    const lines = Object.entries(control).map(([name, value]) => `${name}: ${value}\n`);
    writeFileSync(path.join(tree, "DEBIAN/control"), lines.join(""));
    writeFileSync(path.join(tree, "DEBIAN/md5sums"), files.map((name) => `${sum(name)}  ${name}\n`).join(""));
    // Whatever the builder's umask is, every user must be able to read it.
    for (const name of ["", ...names()]) {
      chmodSync(path.join(tree, name), name === PROGRAM || stat(name).isDirectory() ? 0o755 : 0o644);
    }

    const deb = path.join(folder, `${control.Package}_${control.Version}_${control.Architecture}.deb`);
    run("dpkg-deb", ["--root-owner-group", "-Zxz", "-z9", "--threads-max=1", "--build", tree, deb]);
    return deb;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
