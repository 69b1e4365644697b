// A display of the tests' own, with a window manager, a keyboard and a camera.

import { execFile, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

import { Picture } from "./picture.js";
import { PATIENCE_MS, stop, until } from "./waiting.js";

/** @import { ChildProcess } from "node:child_process" */

const execute = promisify(execFile);

export class Desktop {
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
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1600x24", "-noreset", ...only], {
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
    await until("the window manager", () => desktop.xdotool("get_num_desktops"));
    return desktop;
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
  }
}
