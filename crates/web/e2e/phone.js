// A phone's browser: headless Chromium at a phone's size, worked by touch.

import { chromium } from "playwright-core";

import { findChromium } from "../../../scripts/lib/needs.js";
import { keep } from "../../../src-tauri/e2e/checks.js";
import { isLand, isSea, Picture, shareOf } from "../../../src-tauri/e2e/picture.js";
import { PATIENCE_MS, until } from "../../../src-tauri/e2e/waiting.js";

/** @import { Browser, BrowserContext, Page } from "playwright-core" */
/** @import { ViewModel } from "../../../ui/src/api/generated.js" */

/** Small, since WebGL runs in software here. */
export const SCREEN = { width: 360, height: 640 };
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server"];

/** Keeps hold of the game's memory, which the page has no reason to give out. */
const KEEP_MEMORY = `for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...args) => {
    const made = await original(...args);
    window.gameMemory = (made.instance ?? made).exports.memory;
    return made;
  };
}`;

/** @param {string[]} args */
export function launchBrowser(...args) {
  return chromium.launch({ executablePath: findChromium(), args: [...SOFTWARE_WEBGL, ...args] });
}

/**
 * A new profile, with nothing stored.
 * @param {Browser} browser
 */
export async function newPhone(browser) {
  const phone = await browser.newContext({ viewport: SCREEN, isMobile: true, hasTouch: true, locale: "en-GB" });
  phone.setDefaultTimeout(PATIENCE_MS);
  await phone.addInitScript(KEEP_MEMORY);
  return phone;
}

export class Tab {
  /** @type {string[]} */
  faults = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
  }

  /**
   * @param {BrowserContext} phone
   * @param {string} link
   */
  static async open(phone, link) {
    const [tab, url] = [new Tab(await phone.newPage()), new URL(link)];
    url.search = "probe";
    await tab.page.goto(url.href, { waitUntil: "commit" });
    return tab;
  }

  /** @param {string | RegExp} name */
  tap(name) {
    return this.page.getByRole("button", { name, exact: true }).tap();
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  async fill(label, text) {
    const field = this.page.getByRole("textbox", { name: label });
    await field.tap();
    // The tap's own change of focus may come late, and take the text with it.
    await until(`${label} to take its text`, async () => {
      await field.fill(text);
      return (await field.inputValue()) === text;
    });
  }

  /** @param {string | RegExp} text */
  reads(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /**
   * @template {keyof ViewModel} Part
   * @param {Part} part
   * @returns {Promise<ViewModel[Part]>}
   */
  view(part) {
    return this.page.evaluate(`skerry.client.state.${part}`);
  }

  /** @param {string[]} names */
  playsWith(...names) {
    return until(`a game of ${names.join(", ")}`, async () => {
      const game = await this.view("game");
      const roster = game?.roster.map(({ name }) => name).sort();
      return game?.connection === "steady" && String(roster) === String(names.toSorted()) && game;
    });
  }

  /**
   * The shared state in brief. Places are in 1,024ths of a tile.
   * @returns {Promise<{ tick: number, map: string, players: { name: string, at: [number, number] }[] }>}
   */
  state() {
    return this.page.evaluate("skerry.state()");
  }

  /** @param {number} ticks */
  async playsFor(ticks) {
    const { tick } = await until("a game", () => this.state());
    await until("play to go on", async () => (await this.state()).tick > tick + ticks);
  }

  /** @returns {Promise<[tick: number, hash: string][]>} */
  hashes() {
    return this.page.evaluate("[...skerry.hashes]");
  }

  /**
   * Whether a text is anywhere in the game's memory, in use or not.
   * @param {string} text
   * @returns {Promise<boolean>}
   */
  remembers(text) {
    return this.page.evaluate(`new TextDecoder("latin1").decode(gameMemory.buffer).includes(${JSON.stringify(text)})`);
  }

  /**
   * Taps the world up the screen, where a new player has land, and waits for them to get there.
   * @param {string} name
   */
  async walk(name) {
    const place = async () => String((await this.state()).players.find((player) => player.name === name)?.at);
    const start = await place();
    await this.page.touchscreen.tap(SCREEN.width / 2, SCREEN.height / 2 - 60);
    let last = { tick: 0, at: start };
    await until(`${name} to walk and stop`, async () => {
      const { tick } = await this.state();
      if (tick < last.tick + 10) return false;
      const before = last.at;
      last = { tick, at: await place() };
      return last.at !== start && last.at === before;
    });
  }

  /** @param {string} name */
  async look(name) {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    const file = await this.page.screenshot();
    keep(`browser-${name}.png`, file);
    return new Picture(file);
  }

  /** @param {string} name */
  seesWorld(name) {
    return until("sea and land", async () => {
      // The page's gold buttons, at the top and the bottom, would pass for sand.
      const middle = [...(await this.look(name)).samples()].filter(({ y }) => Math.abs(y / SCREEN.height - 0.5) < 0.2);
      const colours = middle.map(({ colour }) => colour);
      return shareOf(colours, isSea) > 0.05 && shareOf(colours, isLand) > 0.1;
    });
  }
}
