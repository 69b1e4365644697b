// The real app, as a player uses it: the page through WebDriver, the window through the desktop.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { Picture } from "./picture.js";
import { PATIENCE_MS, stop, until } from "./waiting.js";

/** @import { Desktop } from "./desktop.js" */

/** Any port is free in the tests' own namespace. */
let nextPort = 4444;

/** @param {number | undefined} parent */
function childOf(parent) {
  const isChild = (/** @type {string} */ pid) => {
    try {
      return readFileSync(`/proc/${pid}/status`, "utf8").includes(`\nPPid:\t${String(parent)}\n`);
    } catch {
      // It has ended meanwhile, or is no process.
      return false;
    }
  };
  return Number(readdirSync("/proc").find(isChild) ?? assert.fail("WebDriver has started nothing"));
}

export class Player {
  /** What the app has written to its standard error. */
  log = "";
  window = "";
  #session = "";
  pid = 0;
  #profile;
  #driver;
  #address = new URL(`http://127.0.0.1:${nextPort++}`);

  /**
   * @param {Desktop} desktop
   * @param {NodeJS.ProcessEnv} env
   */
  constructor(desktop, env) {
    this.desktop = desktop;
    this.#profile = env.SKERRY_DATA_DIR ?? "";
    const driver = ["WebKitWebDriver", `--host=${this.#address.hostname}`, `--port=${this.#address.port}`];
    this.#driver = desktop.startAsPlayer(driver, { ...env, TAURI_WEBVIEW_AUTOMATION: "true" });
    this.#driver.stderr.on("data", (chunk) => (this.log += String(chunk)));
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  async #call(route, body) {
    const response = await fetch(new URL(route, this.#address), {
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const { value } = /** @type {{ value: unknown }} */ (await response.json());
    if (!response.ok) throw new Error(`WebDriver refused ${route}: ${JSON.stringify(value)}`);
    return value;
  }

  /**
   * @param {string} binary
   * @param {string[]} args
   */
  async open(binary, args) {
    await until("WebKitWebDriver", () => this.#call("/status"));
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args } } };
    const { sessionId } = /** @type {{ sessionId: string }} */ (await this.#call("/session", { capabilities }));
    this.#session = `/session/${sessionId}`;
    this.window = await until("the window", () => this.desktop.window());
    this.pid = childOf(this.#driver.pid);
  }

  /** @param {string} xpath */
  async find(xpath) {
    const found = await until(xpath, () => this.#call(`${this.#session}/element`, { using: "xpath", value: xpath }));
    return `${this.#session}/element/${String(Object.values(/** @type {object} */ (found))[0])}`;
  }

  /** @param {string} xpath */
  async has(xpath) {
    const found = await this.#call(`${this.#session}/elements`, { using: "xpath", value: xpath });
    return Array.isArray(found) && found.length > 0;
  }

  /** @param {string} xpath */
  async click(xpath) {
    await until(`a click on ${xpath}`, async () => (await this.#call(`${await this.find(xpath)}/click`, {})) === null);
  }

  /** @param {string} name Part of its text, or its label. */
  press(name) {
    return this.click(`(//button[contains(., "${name}") or @aria-label="${name}"])[last()]`);
  }

  /**
   * Clicks a text field and types into it.
   * @param {string} label
   * @param {string} text
   */
  async fill(label, text) {
    await this.click(`//input[@id = //label[contains(., "${label}")]/@for]`);
    await this.desktop.xdotool("key", "ctrl+a", "type", text);
    // Real keys take a longer road than WebDriver's next click.
    await until(`"${text}" in the field`, async () => {
      assert.equal(await this.evaluate("document.activeElement.value"), text);
      return true;
    });
  }

  /**
   * @param {string} expression It may give a promise.
   * @returns {Promise<unknown>}
   */
  evaluate(expression) {
    return this.#call(`${this.#session}/execute/sync`, { script: `return ${expression}`, args: [] });
  }

  /** @param {string} words */
  reads(words) {
    return until(`"${words}" on the page`, async () => (await this.text()).includes(words));
  }

  /** Without the invisible marks that keep each value's direction to itself. */
  async text() {
    return String(await this.evaluate("document.body.textContent")).replaceAll(/[\u2068\u2069]/g, "");
  }

  /** The whole window. */
  look() {
    return this.desktop.photograph(this.window);
  }

  async framesDrawn() {
    return Number(await this.evaluate("window.__TAURI_INTERNALS__.invoke('frames_drawn')"));
  }

  /** The page without the world. */
  async page() {
    return new Picture(Buffer.from(String(await this.#call(`${this.#session}/screenshot`)), "base64"));
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    return this.desktop.xdotool("windowmove", this.window, 0, 0, "windowsize", this.window, width, height);
  }

  /** What the profile says of the window's place. */
  remembered() {
    return readFileSync(path.join(this.#profile, "window.json"), "utf8");
  }

  /** As a crash would. */
  async kill() {
    process.kill(this.pid, "SIGKILL");
    await until("the app to end", () => !this.isRunning);
  }

  get isRunning() {
    return this.pid !== 0 && existsSync(`/proc/${this.pid}`);
  }

  /** Ends the app as logging out would. */
  async terminate() {
    if (this.isRunning) process.kill(this.pid, "SIGTERM");
    try {
      await until("the app to end", () => !this.isRunning);
    } finally {
      if (this.isRunning) process.kill(this.pid, "SIGKILL");
      await stop(this.#driver);
      this.#driver.stderr.destroy();
    }
  }
}
