// Lays out the scenes of ui/screens in Chromium at each size, in English and in the pseudo-locale.
// SKERRY_SCREENS picks scenes by a pattern, and SKERRY_PICTURES=1 leaves their pictures in out/screens.

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";
import { build } from "vite";

import { filmOf } from "./lib/film.js";
import { findChromium } from "./lib/needs.js";
import { ROOT } from "./lib/process.js";

const OUT = path.join(ROOT, "out/screens");
/** Its requests are answered from the folder, so nothing listens there. */
const SITE = "https://skerry.invalid";
const CLEAR = { top: 0, right: 0, bottom: 0, left: 0 };
/** A voyage has layouts of its own for small windows. */
const VOYAGE_HUD = "^(ashore.*|fight|knock|crew)$";
const SCREENS = {
  upright: { width: 360, height: 740, isTouch: true, keyboard: 320, insets: { ...CLEAR, top: 44, bottom: 24 } },
  sideways: {
    width: 740,
    height: 360,
    isTouch: true,
    keyboard: 200,
    isTold: true,
    insets: { ...CLEAR, left: 44, right: 44, bottom: 20 },
  },
  desktop: { width: 1920, height: 1080, isTouch: false, keyboard: 0, insets: CLEAR },
  // The least room that the largest interface scale leaves the page in any window.
  enlarged: { width: 740, height: 360, isTouch: false, keyboard: 0, insets: CLEAR },
  small: { width: 880, height: 600, isTouch: false, keyboard: 0, insets: CLEAR, only: VOYAGE_HUD },
  smaller: { width: 720, height: 540, isTouch: false, keyboard: 0, insets: CLEAR, only: VOYAGE_HUD },
};

const executablePath = findChromium();
const options = { skip: !executablePath && !process.env.CI && "this needs Chromium" };
const wanted = new RegExp(process.env.SKERRY_SCREENS ?? "");

if (!options.skip) {
  const outDir = path.join(OUT, "site");
  await build({ root: path.join(ROOT, "ui/screens"), logLevel: "error", build: { outDir, emptyOutDir: true } });
}

/** @type {(page: import("playwright-core").Page, screen: object) => Promise<void>} */
async function openGallery(page, screen) {
  await page.route(`${SITE}/**`, (route) => {
    const file = path.join(OUT, "site", new URL(route.request().url()).pathname);
    return existsSync(file) ? route.fulfill({ path: file }) : route.abort();
  });
  await page.goto(`${SITE}/index.html`);
  await page.evaluate(`gallery.hold(${JSON.stringify(screen)})`);
}

for (const [size, { width, height, ...screen }] of Object.entries(SCREENS)) {
  await test(`every screen is in order when ${size}, at ${width}×${height}`, options, async (t) => {
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    t.after(() => browser.close());
    const touch = { hasTouch: screen.isTouch, isMobile: screen.isTouch };
    const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce", ...touch });
    const session = await page.context().newCDPSession(page);
    if (!("isTold" in screen)) await session.send("Emulation.setSafeAreaInsetsOverride", { insets: screen.insets });
    await openGallery(page, screen);

    /** @type {string[]} */
    const faults = [];
    let scene = "";
    page.on("pageerror", (error) => faults.push(`${scene}: ${error.message}`));
    /** @type {(call: string, value?: unknown) => Promise<void>} */
    const check = async (call, value) => {
      /** @type {string[] | undefined} */
      const found = await page.evaluate(`gallery.${call}(${JSON.stringify(value ?? null)})`);
      faults.push(...(found ?? []).map((fault) => `${scene}: ${fault}`));
    };
    const photograph = () =>
      process.env.SKERRY_PICTURES && page.screenshot({ path: path.join(OUT, size, `${scene}.png`) });

    /** @type {string[]} */
    const names = await page.evaluate("gallery.names");
    assert.ok(names.length > 0);
    const only = new RegExp("only" in screen ? screen.only : "");
    for (const name of names.filter((it) => wanted.test(it) && only.test(it))) {
      try {
        scene = name;
        await check("show", name);
        await check("inspect", screen);
        await check("brokenWords");
        if (screen.isTouch || size === "desktop") await check("audit", size === "desktop");
        await photograph();
        scene = `${name}.typing`;
        await check("type");
        if (await page.evaluate("gallery.isTyping")) {
          await photograph();
          await check("stopTyping");
        }
        scene = `${name}.stretched`;
        await check("stretch");
        await check("inspect", screen);
        await photograph();
      } catch (error) {
        faults.push(`${scene}: ${String(error).split("\n")[0]}`);
      }
    }
    assert.ok(faults.length === 0, `\n${faults.join("\n")}`);
  });
}

await test("a game that is found while a name is typed on a phone waits for the keyboard to go", options, async (t) => {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  t.after(() => browser.close());
  const { width, height, ...screen } = SCREENS.upright;
  const page = await browser.newPage({ viewport: { width, height }, hasTouch: true, isMobile: true });
  await openGallery(page, screen);
  await page.evaluate("gallery.show('newcomer').then(gallery.type)");
  const field = await page.getByRole("textbox").boundingBox();

  await page.evaluate("gallery.findGame()");
  assert.deepEqual(await page.getByRole("textbox").boundingBox(), field);
  await page.evaluate("gallery.stopTyping()");
  const game = await page.locator(".nearby-game").boundingBox();
  assert.ok(game && game.y >= 0 && game.y + game.height <= height, JSON.stringify(game));
});

const INVITE = `skerry://join/${"Zm9v-bar_0".repeat(14)}`;
const WEB_INVITE = `http://192.168.1.20:47810/#join=${"Zm9v-bar".repeat(8)}`;

for (const [kind, code] of Object.entries({ invite: INVITE, "web-invite": WEB_INVITE, menu: "https://example.com/" })) {
  const name = `scan-${kind}`;
  const skip = options.skip || !wanted.test(name);
  await test(`a scanned code leads on, or is explained: ${kind}`, { skip }, async (t) => {
    const film = path.join(OUT, `${name}.y4m`);
    writeFileSync(film, filmOf(code));
    const camera = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`];
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", ...camera] });
    t.after(() => browser.close());
    const { width, height, ...screen } = kind === "menu" ? SCREENS.sideways : SCREENS.upright;
    const page = await browser.newPage({ viewport: { width, height }, permissions: ["camera"] });
    await openGallery(page, screen);
    await page.evaluate("gallery.show('scan')");

    const joins = "gallery.requests.filter(({ type }) => type === 'join')";
    if (kind === "menu") {
      await page.getByText("That code is not a Skerry invite").waitFor();
      assert.deepEqual(await page.evaluate(`gallery.inspect(${JSON.stringify(screen)})`), []);
      if (process.env.SKERRY_PICTURES) await page.screenshot({ path: path.join(OUT, `${name}.png`) });
    } else await page.waitForFunction(`${joins}.length > 0`);
    assert.deepEqual(await page.evaluate(joins), kind === "menu" ? [] : [{ type: "join", invite: code }]);
  });
}
