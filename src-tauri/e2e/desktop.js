// A display of the tests' own, with a window manager, a keyboard and a camera.

import { execFile, spawn } from "node:child_process";
import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

import { Picture } from "./picture.js";
import { PATIENCE_MS, stop, until } from "./waiting.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Colour } from "./picture.js" */

const execute = promisify(execFile);
const SIDE = 1600;
/** Pixels between the samples of a glance, across and down. */
const GLANCE_STEP = 40;

export class Desktop {
  /**
   * What a player's programs are started through, such as another user.
   * @type {string[]}
   */
  playerPrefix = [];
  /**
   * How their environment differs from the tools'.
   * @type {NodeJS.ProcessEnv}
   */
  playerEnv = {};
  /** The folder where the display keeps its pixels. */
  #pixels = "";

  /**
   * @param {NodeJS.ProcessEnv} env
   * @param {ChildProcess[]} processes
   */
  constructor(env, processes) {
    this.env = env;
    this.processes = processes;
  }

  /** @param {string} home */
  static async open(home) {
    // Only the abstract socket belongs to our namespace; the file in /tmp may be the real display's.
    const only = ["-nolisten", "unix", "-nolisten", "tcp"];
    const pixels = mkdtempSync("/dev/shm/skerry-e2e-");
    const screen = ["-screen", "0", `${SIDE}x${SIDE}x24`, "-fbdir", pixels];
    const server = spawn("Xvfb", ["-displayfd", "1", ...screen, "-noreset", ...only], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    let number = "";
    server.stdout.on("data", (chunk) => (number += String(chunk)));
    await until("Xvfb", () => number.endsWith("\n"));

    const env = {
      PATH: process.env.PATH,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      DISPLAY: `:${number.trim()}`,
      LANG: "C.UTF-8",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
      LIBGL_ALWAYS_SOFTWARE: "1",
    };
    const desktop = new Desktop(env, [spawn("openbox", [], { env, stdio: "ignore" }), server]);
    desktop.#pixels = pixels;
    await until("the window manager", () => desktop.xdotool("get_num_desktops"));
    return desktop;
  }

  /**
   * @param {string[]} command
   * @param {NodeJS.ProcessEnv} env
   */
  startAsPlayer(command, env) {
    const [program = "", ...args] = [...this.playerPrefix, ...command];
    return spawn(program, args, {
      env: { ...this.env, ...this.playerEnv, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
  }

  /** A few pixels from all over the display. Unlike a photograph, it is too cheap to slow what is being timed. */
  glance() {
    const [file, row] = [openSync(path.join(this.#pixels, "Xvfb_screen0"), "r"), Buffer.alloc(SIDE * 4)];
    const header = fstatSync(file).size - SIDE * row.length;
    /** @type {Colour[]} */
    const colours = [];
    for (let y = 0; y < SIDE; y += GLANCE_STEP) {
      readSync(file, row, { position: header + y * row.length });
      for (let x = 0; x < SIDE; x += GLANCE_STEP) {
        const [blue = 0, green = 0, red = 0] = row.subarray(x * 4);
        colours.push([red, green, blue, 255]);
      }
    }
    closeSync(file);
    return colours;
  }

  /** @param {(string | number)[]} args */
  async xdotool(...args) {
    const { stdout } = await execute("xdotool", args.map(String), { env: this.env, timeout: PATIENCE_MS });
    return stdout.trim();
  }

  /** The id of the game's window, if it is showing. */
  window() {
    return this.xdotool("search", "--onlyvisible", "--name", "^Skerry$").catch(() => undefined);
  }

  /**
   * Types a path into the system's dialog for files, and accepts it.
   * @param {string} title
   * @param {string} file
   */
  async chooseFile(title, file) {
    const find = () => this.xdotool("search", "--onlyvisible", "--name", `^${title}$`).catch(() => undefined);
    await this.xdotool("windowactivate", "--sync", await until(`the ${title} dialog`, find));
    // A leading slash opens the field for a path, where that is not open already.
    await this.xdotool("key", "ctrl+a", "type", file);
    await until(`the ${title} dialog to close`, async () => {
      if (!(await find())) return true;
      await this.xdotool("key", "Return", "sleep", 1);
      return false;
    });
  }

  /**
   * What a player sees in a window: the world and the page together.
   * @param {string} window
   */
  async photograph(window) {
    const args = ["-silent", "-screen", "-window", window, "-quality", "11", "png24:-"];
    const { stdout } = await execute("import", args, { env: this.env, encoding: "buffer", maxBuffer: Infinity });
    return new Picture(stdout);
  }

  /**
   * Changes the display's scale and the text's under running programs, as a settings panel does.
   * @param {number} display
   * @param {number} text
   * @returns {() => Promise<void>} What changes them back.
   */
  scale(display, text) {
    const dpi = 96 * 1024 * text;
    const file = path.join(String(this.env.HOME), "xsettings");
    writeFileSync(file, `Gdk/WindowScalingFactor ${display}\nGdk/UnscaledDPI ${dpi}\nXft/DPI ${dpi * display}\n`);
    const daemon = spawn("xsettingsd", ["--config", file], { env: this.env, stdio: "ignore" });
    return () => stop(daemon);
  }

  async close() {
    for (const child of this.processes) await stop(child);
    if (this.#pixels) rmSync(this.#pixels, { recursive: true });
  }
}
