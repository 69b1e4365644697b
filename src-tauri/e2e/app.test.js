// The real app on a real display, from a new player's first click. run.js gives it a network of its own.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { findBeach, keep, seeLiveSea, seeWorldAndPage, stillView } from "./checks.js";
import { isLand, isPaper, isSea, Picture, shiftBetween } from "./picture.js";
import { APP, clearAway, desktop, home, launch, meet, steps } from "./rig.js";
import { stop, until } from "./waiting.js";

/** @import { Player } from "./player.js" */

const NO_VULKAN = { VK_DRIVER_FILES: "/nonexistent", VK_ICD_FILENAMES: "/nonexistent" };
const IN_THE_WORLD = '//button[@aria-label="Take a picture"]';

/**
 * @param {Player} player
 * @param {string} startLine What the log says when a presenter starts.
 */
async function loseDevice(player, startLine) {
  const starts = () => player.log.split(startLine).length - 1;
  assert.equal(starts(), 1, player.log);
  await player.evaluate("window.__TAURI_INTERNALS__.invoke('lose_device')");
  await until("a new device", () => starts() === 2);
  assert.match(player.log, /drawing stopped/);
  await seeLiveSea(player);
}

await test("a new player's first voyage", async (t) => {
  const step = steps(t);
  const player = await launch(t, "anne");

  await step("the title screen floats over the live sea", async () => {
    await player.reads("Set sail");
    await seeWorldAndPage(player, "title");
    await seeLiveSea(player);
  });

  await step("a name, a look and three clicks lead into the world", async () => {
    await player.fill("Your name", "Anne");
    await player.click('//label[contains(., "Navigator")]');
    await player.press("Set sail");
    await player.find(IN_THE_WORLD);
    await player.reads("Anne");
    await seeWorldAndPage(player, "world");
  });

  await step("a key walks that way, and the camera follows", async () => {
    // The world is random, and the sea or a cliff may bar some of the ways.
    const ways = [
      { key: "d", x: 1, y: 0 },
      { key: "w", x: 0, y: -1 },
      { key: "a", x: -1, y: 0 },
      { key: "s", x: 0, y: 1 },
    ];
    for (const way of ways) {
      const before = await stillView(player);
      await desktop.xdotool("keydown", way.key, "sleep", 0.6, "keyup", way.key);
      const shift = shiftBetween(before, await stillView(player));
      if (-shift.x * way.x - shift.y * way.y >= 24) return;
    }
    assert.fail("no key moved the player its way");
  });

  await step("a browser's shortcuts and menu do nothing", async () => {
    const state = "[window.sameLoad, innerWidth, String(getSelection()), document.hasFocus()]";
    await player.evaluate("window.sameLoad = true");
    const before = await player.evaluate(state);
    await desktop.xdotool("mousemove", "--window", player.window, 640, 360, "click", 3, "click", 8);
    await desktop.xdotool("key", "F5", "ctrl+r", "ctrl+a", "ctrl+plus", "ctrl+shift+i", "F12", "Escape");
    // A context menu would have taken the Escape.
    await player.press("Back to game");
    assert.deepEqual(await player.evaluate(state), before);
  });

  await step("the view is exported as a PNG", async () => {
    await player.press("Take a picture");
    await player.press("Save picture");
    const folder = path.join(home, "anne/exports");
    const name = await until("a picture", () => readdirSync(folder).find((file) => /^[^.].*\.png$/.test(file)));
    const picture = new Picture(readFileSync(path.join(folder, name)));
    keep("export.png", picture.file);
    assert.ok(Math.abs(picture.width / picture.height - 1280 / 720) < 0.02, "it has the window's shape");
    assert.ok(picture.share(isSea) > 0.03 && picture.share(isLand) > 0.01, "it shows sea and land");
  });

  await step("a lost device is replaced", async () => {
    await loseDevice(player, "drawing by readback");
    await seeWorldAndPage(player, "after-loss");
  });

  await step("a friend finds the game, is let in, and plays on while the minimised window draws nothing", async (t) => {
    await player.click('//label[contains(., "Open to network")]');
    const search = meet(t, "search", "games", "--wait", "90");
    const { invite = "" } = await until("the game to be found", () => search.events[0]);
    const bonny = meet(t, "bonny", "join", invite, "--name", "Bonny");
    await player.find('//*[@role="group" and contains(@aria-label, "Bonny")]');
    await seeWorldAndPage(player, "knock");
    await player.press("Let in");
    await bonny.next("hash");

    await desktop.xdotool("windowminimize", player.window);
    await until("the window to go", async () => (await desktop.window()) === undefined);
    // A frame may have been under way as the window went.
    const frames = await until("drawing to stop while the game goes on", async () => {
      const before = await player.framesDrawn();
      const [first, second] = [await bonny.next("hash"), await bonny.next("hash")];
      assert.ok(Number(second.tick) > Number(first.tick));
      return (await player.framesDrawn()) === before && before;
    });

    await desktop.xdotool("windowactivate", player.window);
    await seeLiveSea(player);
    assert.ok((await player.framesDrawn()) > frames);
    await player.find('//li[contains(., "Bonny")]');
    await seeWorldAndPage(player, "together");
    await bonny.next("hash");
  });

  await step("the window shrinks to a phone's size and grows back", async () => {
    await player.resize(360, 740);
    await until("the new size", async () => (await seeWorldAndPage(player, "phone")).width === 360);
    await player.resize(1280, 720);
    await until("the old size", async () => (await seeWorldAndPage(player, "regrown")).width === 1280);
  });

  await step("after SIGTERM, Continue puts the player back", async (t) => {
    // On foot, the predicted place can rest a little off the true one. A moored ship's cannot.
    // The right click above may have fallen on the ship, and boarded it already.
    if (!(await player.evaluate("document.body.textContent.includes('Starboard')"))) await desktop.xdotool("key", "e");
    await player.reads("Starboard");
    const before = await stillView(player);
    await player.terminate();
    const again = await launch(t, "anne");
    await again.press("Continue");
    await again.reads("Starboard");
    await until("the same view", async () => {
      assert.deepEqual(shiftBetween(before, await seeWorldAndPage(again, "continued")), { x: 0, y: 0 });
      return true;
    });
  });
});

await test("joining a friend, drawn through OpenGL", async (t) => {
  const step = steps(t);
  const host = meet(t, "mary", "host", "--name", "Mary", "--seed", "skerry", "--open");
  const player = await launch(t, "jack", { SKERRY_PRESENT: "gl" });

  await step("the friend's game is in the list, one click away", async () => {
    await player.press("Mary");
    await player.find(IN_THE_WORLD);
    await seeWorldAndPage(player, "guest");
  });

  await step("the display's scale and the text's change in mid-game", async () => {
    t.after(desktop.scale(2, 1.25));
    await until("the page to hear of it", async () => (await player.evaluate("devicePixelRatio")) !== 1);
    await until("a page of 2.5 pixels to each of its own", async () => {
      await player.resize(1200, 1000);
      return (await player.evaluate("innerWidth")) === 480 && (await player.look()).width === 1200;
    });
    await seeWorldAndPage(player, "scaled");
  });

  await step("a click walks to the very place under the pointer, for the host too", async () => {
    const { name = "" } = await until("the host to greet the guest", () =>
      host.events.find(({ event, name }) => event === "joined" && name !== "Mary"),
    );
    // On a busy machine a click can last long enough to count as a hold, which steers further.
    const misses = [];
    for (let clicks = 0; clicks < 4; clicks++) {
      const [before, start] = [await stillView(player), await host.placeOf(name)];
      const beach = findBeach(before, 200);
      await desktop.xdotool("mousemove", "--window", player.window, beach.x, beach.y, "click", 1);
      await until("the host to see the walk", async () => String(await host.placeOf(name)) !== String(start));
      const shift = shiftBetween(before, await stillView(player));
      const miss = Math.hypot(beach.x + shift.x - before.width / 2, beach.y + shift.y - before.height / 2);
      if (miss < 40) return;
      misses.push(Math.round(miss));
    }
    assert.fail(`the walks ended ${misses.join(", ")} pixels from their clicks`);
  });

  await step("a lost device is replaced", async () => {
    await loseDevice(player, "drawing with OpenGL");
    await seeWorldAndPage(player, "scaled-after-loss");
  });
});

await test("from an opened link to hosting the game", async (t) => {
  const step = steps(t);
  const host = meet(t, "grace", "host", "--name", "Grace", "--seed", "skerry", "--open");
  const { invite = "" } = await until("the invite", () => host.events[0]);
  // The usual profile, which is the one that registers for links.
  const player = await launch(t, "sam", { SKERRY_DATA_DIR: undefined }, [invite]);
  /** @param {string} link */
  const open = (link) => promisify(execFile)("gio", ["open", link], { env: desktop.env });

  await step("the link waits for a name, then joins", async () => {
    await player.fill("Your name", "Sam");
    await player.press("Join your friend");
    await until("Sam to arrive", () => host.placeOf("Sam"));
    await player.find(IN_THE_WORLD);
  });

  await step("chat goes both ways, and typing moves nobody", async () => {
    host.order({ do: "say", text: "Ahoy <b>海</b> 🦜" });
    await player.reads("Ahoy <b>海</b> 🦜");

    const before = await host.placeOf("Sam");
    await desktop.xdotool("key", "Return");
    await until("the field to take the keys", () => player.evaluate("document.activeElement.matches('input')"));
    await desktop.xdotool("keydown", "w", "sleep", 0.5, "keyup", "w", "key", "ctrl+a", "type", "we sail west");
    await desktop.xdotool("key", "Return");
    await until("the words to arrive", () => host.events.find(({ text }) => text === "we sail west"));
    await seeWorldAndPage(player, "chat");
    assert.deepEqual(await host.placeOf("Sam"), before);
  });

  await step("a broken link from the desktop is explained, and the game goes on", async () => {
    await open("skerry://join/cut-short");
    await player.reads("That is not a Skerry invite");
    assert.ok(await host.placeOf("Sam"));
  });

  await step("when the host is killed this device takes over, and others can join it", async (t) => {
    host.kill();
    await player.reads("Sailing apart from the others");
    await seeWorldAndPage(player, "handover");
    const search = meet(t, "search", "games", "--wait", "90");
    const game = await until("the game to be listed again", () => search.events[0]);
    assert.ok(await meet(t, "grace", "join", game.invite ?? "", "--name", "Grace").placeOf("Sam"));
  });

  await step("a link from the desktop asks, then takes the running window to another game", async (t) => {
    const other = meet(t, "ned", "host", "--name", "Ned", "--open");
    await open((await until("the invite", () => other.events[0])).invite ?? "");
    await player.press("Leave and join");
    await until("Sam to arrive", () => other.placeOf("Sam"));
    await player.find('//li[contains(., "Ned")]');
  });
});

await test("without OpenGL, the world still shows through the page", async (t) => {
  const player = await launch(t, "no-opengl", { GDK_GL: "disable" });
  await player.reads("Set sail");
  // WebDriver cannot take a picture of the page alone here.
  await until("sea around the page's paper", async () => {
    const window = await player.look();
    keep("no-opengl.png", window.file);
    return window.share(isPaper) > 0.02 && window.share(isSea) > 0.1;
  });
  await seeLiveSea(player);
});

await test("with no adapter for the world, the page says so and offers to quit", async (t) => {
  const player = await launch(t, "no-adapter", { ...NO_VULKAN, WGPU_BACKEND: "vulkan", GDK_GL: "disable" });
  await player.reads("no usable graphics adapter was found");
  await until("the words to be painted", async () => {
    const window = await player.look();
    keep("no-adapter.png", window.file);
    return window.share(isPaper) > 0.05;
  });

  await player.evaluate("document.querySelector('button').focus()");
  await desktop.xdotool("key", "Return");
  await until("the app to quit", () => !player.isRunning);
});

await test("with no driver even for the page, the window says so, and closes cleanly", async (t) => {
  const noDrivers = { ...NO_VULKAN, __EGL_VENDOR_LIBRARY_FILENAMES: "/nonexistent", GDK_GL: "disable" };
  const app = spawn(APP, [], { env: { ...desktop.env, ...noDrivers }, stdio: ["ignore", "ignore", "pipe"] });
  t.after(() => stop(app));
  let log = "";
  app.stderr.on("data", (chunk) => (log += String(chunk)));

  const window = await until("the window", () => desktop.window());
  await until("the cause in the log", () => log.includes("no usable graphics adapter"));
  await until("light words on the dark window", async () => {
    const picture = await desktop.photograph(window);
    keep("no-driver.png", picture.file);
    const light = picture.share(([red]) => red > 200);
    return light > 0.002 && light < 0.9;
  });

  await desktop.xdotool("windowactivate", "--sync", window, "key", "alt+F4");
  await until("the app to end", () => app.exitCode !== null || app.signalCode !== null);
  assert.equal(app.exitCode, 0, log);
});

await clearAway();
