// The real app, as a player uses it: the page through WebDriver, the window through the desktop.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";

import { Picture } from "./picture.js";
import { PATIENCE_MS, stop, until } from "./waiting.js";

/** @import { Desktop } from "./desktop.js" */

/** Any port is free in the tests' own namespace. */
const DRIVER = new URL("http://127.0.0.1:4444");

/**
 * @param {string} route
 * @param {object} [body]
 */
async function callDriver(route, body) {
  const response = await fetch(new URL(route, DRIVER), {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const { value } = /** @type {{ value: unknown }} */ (await response.json());
  if (!response.ok) throw new Error(`WebDriver refused ${route}: ${JSON.stringify(value)}`);
  return value;
}

export class Player {
  /** What the app has written to its standard error. */
  log = "";
  window = "";
  #session = "";
  #pid = 0;
  #driver;

  /**
   * @param {Desktop} desktop
   * @param {NodeJS.ProcessEnv} env
   */
  constructor(desktop, env) {
    this.desktop = desktop;
    this.#driver = spawn("WebKitWebDriver", [`--host=${DRIVER.hostname}`, `--port=${DRIVER.port}`], {
      env: { ...desktop.env, ...env, TAURI_WEBVIEW_AUTOMATION: "true" },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#driver.stderr.on("data", (chunk) => (this.log += String(chunk)));
  }

  /**
   * @param {string} binary
   * @param {string[]} args
   */
  async open(binary, args) {
    await until("WebKitWebDriver", () => callDriver("/status"));
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args } } };
    const { sessionId } = /** @type {{ sessionId: string }} */ (await callDriver("/session", { capabilities }));
    this.#session = `/session/${sessionId}`;
    this.window = await until("the window", () => this.desktop.window());
    this.#pid = Number(await this.desktop.xdotool("getwindowpid", this.window));
  }

  /** @param {string} xpath */
  async find(xpath) {
    const found = await until(xpath, () => callDriver(`${this.#session}/element`, { using: "xpath", value: xpath }));
    return `${this.#session}/element/${String(Object.values(/** @type {object} */ (found))[0])}`;
  }

  /** @param {string} xpath */
  async click(xpath) {
    await until(`a click on ${xpath}`, async () => (await callDriver(`${await this.find(xpath)}/click`, {})) === null);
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
    return callDriver(`${this.#session}/execute/sync`, { script: `return ${expression}`, args: [] });
  }

  /** @param {string} words */
  reads(words) {
    return until(`"${words}" on the page`, async () =>
      String(await this.evaluate("document.body.textContent")).includes(words),
    );
  }

  /** The whole window. */
  look() {
    return this.desktop.photograph(this.window);
  }

  /** The page without the world. */
  async page() {
    return new Picture(Buffer.from(String(await callDriver(`${this.#session}/screenshot`)), "base64"));
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    return this.desktop.xdotool("windowmove", this.window, 0, 0, "windowsize", this.window, width, height);
  }

  get isRunning() {
    return this.#pid !== 0 && existsSync(`/proc/${this.#pid}`);
  }

  /** Ends the app as logging out would. */
  async terminate() {
    if (this.isRunning) process.kill(this.#pid, "SIGTERM");
    try {
      await until("the app to end", () => !this.isRunning);
    } finally {
      if (this.isRunning) process.kill(this.#pid, "SIGKILL");
      await stop(this.#driver);
      this.#driver.stderr.destroy();
    }
  }
}
