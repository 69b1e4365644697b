// What each task needs from the system, how to tell that it is there, and where to get it.

import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

import { ask, findProgram } from "./process.js";

/**
 * @typedef {object} Need
 * @property {NodeJS.Platform} platform
 * @property {string} name What to install, for someone on any distribution.
 * @property {string[]} debian The packages that bring it on Debian and Ubuntu.
 * @property {() => boolean} present
 */

/**
 * @param {string} name
 * @param {string[]} debian
 * @param {() => boolean} present
 * @returns {Need}
 */
export const linux = (name, debian, present) => ({ platform: "linux", name, debian, present });

/**
 * @param {string} name
 * @param {string[]} debian
 */
export const program = (name, ...debian) => linux(`the program ${name}`, debian, () => findProgram(name) !== undefined);

/**
 * @param {string} file
 * @param {string[]} debian
 */
const library = (file, debian) =>
  linux(`the library ${file}`, debian, () => {
    const known = ask(findProgram("ldconfig") ?? "ldconfig", ["-p"]);
    // Without a cache to ask, as with musl or Nix, the program that loads it will have to tell.
    return known?.includes(file) ?? true;
  });

function vulkanDrivers() {
  const roots = ["/etc", "/usr/share", "/usr/local/share", ...(process.env.XDG_DATA_DIRS ?? "").split(":")];
  const folders = roots.map((root) => path.join(root, "vulkan/icd.d")).filter((folder) => existsSync(folder));
  return folders.flatMap((folder) => readdirSync(folder));
}

function hasVisualStudio() {
  const locator = path.join(process.env["ProgramFiles(x86)"] ?? "", "Microsoft Visual Studio/Installer/vswhere.exe");
  return existsSync(locator) || findProgram("gcc") !== undefined;
}

/**
 * To compile anything: SQLite is built from C.
 * @type {Need[]}
 */
export const COMPILER = [
  program("cc", "build-essential"),
  {
    platform: "darwin",
    name: "Apple's command line tools (xcode-select --install)",
    debian: [],
    present: () => ask("xcode-select", ["-p"]) !== undefined,
  },
  {
    platform: "win32",
    name: 'Visual Studio Build Tools, with "Desktop development with C++"',
    debian: [],
    present: hasVisualStudio,
  },
];

/** To compile the window and its sound. Windows and macOS come with their web views. */
export const WEB_VIEW = [
  program("pkg-config", "pkg-config"),
  linux(
    "WebKitGTK 4.1 with its headers (Fedora: webkit2gtk4.1-devel; Arch: webkit2gtk-4.1)",
    ["libwebkit2gtk-4.1-dev"],
    () => ask("pkg-config", ["--exists", "webkit2gtk-4.1"]) !== undefined,
  ),
  linux(
    "ALSA's headers (Fedora: alsa-lib-devel; Arch: alsa-lib)",
    ["libasound2-dev"],
    () => ask("pkg-config", ["--exists", "alsa"]) !== undefined,
  ),
];

/** Names and chat are drawn in the system's fonts where ours lack a character. */
export const EMOJI_FONT = linux(
  "an emoji font, such as Noto Color Emoji",
  ["fonts-noto-color-emoji"],
  () => ask("fc-list", [":charset=1f99c"])?.trim() !== "",
);

const VULKAN_LOADER = library("libvulkan.so.1", ["libvulkan1"]);

/** To draw, with a graphics card or without. */
export const GRAPHICS = [
  VULKAN_LOADER,
  linux(
    "a Vulkan driver: your card's, or Mesa's lavapipe (Fedora: mesa-vulkan-drivers; Arch: vulkan-swrast)",
    ["mesa-vulkan-drivers"],
    () => vulkanDrivers().length > 0,
  ),
];

/** To make a .deb. */
export const PACKAGING = [program("dpkg-shlibdeps", "dpkg-dev")];

/** To check a .deb, and to open files and links with it as a desktop does. */
export const PACKAGE_RIG = [
  program("lintian", "lintian"),
  program("desktop-file-validate", "desktop-file-utils"),
  program("update-mime-database", "shared-mime-info"),
  program("xdg-open", "xdg-utils"),
];

/** To give real processes a slow and lossy network of their own. */
export const NETWORK_SOAK = [
  program("ip", "iproute2"),
  program("nft", "nftables"),
  program("unshare", "util-linux"),
  program("nsenter", "util-linux"),
  program("ping", "iputils-ping"),
  program("vde_switch", "vde-switch"),
  program("wirefilter", "vde-wirefilter"),
];

/** To kill a process, or fail its disk, at an exact write. */
export const STRACE = program("strace", "strace");

export const findChromium = () => ["chromium", "chromium-browser", "google-chrome"].map(findProgram).find(Boolean);

/** To draw the same on every machine, and to run the real windows on a display of the tests' own. */
export const TEST_RIG = [
  VULKAN_LOADER,
  linux(
    "Mesa's software Vulkan driver, lavapipe (Fedora: mesa-vulkan-drivers; Arch: vulkan-swrast)",
    ["mesa-vulkan-drivers"],
    () => vulkanDrivers().some((driver) => driver.startsWith("lvp_")),
  ),
  library("libGLX_mesa.so.0", ["libgl1", "libglx-mesa0", "libgl1-mesa-dri"]),
  library("libxkbcommon-x11.so.0", ["libxkbcommon-x11-0"]),
  program("WebKitWebDriver", "webkit2gtk-driver"),
  program("Xvfb", "xvfb"),
  program("openbox", "openbox"),
  program("weston", "weston"),
  program("xsettingsd", "xsettingsd"),
  program("xdotool", "xdotool"),
  program("gio", "libglib2.0-bin"),
  program("import", "imagemagick"),
  program("ip", "iproute2"),
  program("nft", "nftables"),
  program("unshare", "util-linux"),
  program("nsenter", "util-linux"),
  STRACE,
  program("nats-server", "nats-server"),
  program("tmxrasterizer", "tiled"),
  linux("Chromium or Chrome", ["chromium"], () => findChromium() !== undefined),
];
