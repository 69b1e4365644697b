// A Wayland desktop: Weston, in a window of the tests' display, which gives it a keyboard and a camera.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

import { Desktop } from "./desktop.js";
import { until } from "./waiting.js";

const SOCKET = "wayland-skerry";

export class Wayland extends Desktop {
  /** @param {Desktop} outer */
  static async inside(outer) {
    const output = ["--backend=x11-backend.so", "--use-pixman", "--width=1400", "--height=900"];
    const weston = spawn("weston", [...output, "--no-config", "--idle-time=0", `--socket=${SOCKET}`], {
      env: outer.env,
      stdio: "ignore",
    });
    await until("Weston", () => existsSync(path.join(String(outer.env.XDG_RUNTIME_DIR), SOCKET)));
    const wayland = new Wayland(outer.env, [weston]);
    wayland.playerEnv = { DISPLAY: undefined, WAYLAND_DISPLAY: SOCKET };
    return wayland;
  }

  /**
   * The game's own cannot be seen from outside.
   * @override
   */
  window() {
    return this.xdotool("search", "--onlyvisible", "--class", "Weston Compositor").catch(() => undefined);
  }
}
