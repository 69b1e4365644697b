// The settings in the real window, and a simulated gamepad in the real web view.

import assert from "node:assert/strict";
import { test } from "node:test";

import { clearAway, desktop, launch, steps } from "./rig.js";
import { until } from "./waiting.js";

const BUTTONS = { a: 0, start: 9 };
/** Each read of it takes the next press from a queue, so that none can fall between two frames. */
const PLUG_IN = `(window.presses = [], navigator.getGamepads = () => {
  const down = presses.shift();
  return [{ axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, (_, place) => ({ pressed: place === down })) }];
}, dispatchEvent(new Event("gamepadconnected")))`;

await test("settings and a gamepad", async (t) => {
  const step = steps(t);
  const player = await launch(t, "settler");
  /** @param {(keyof typeof BUTTONS)[]} names */
  const tap = (...names) => player.evaluate(`presses.push(${names.flatMap((name) => [BUTTONS[name], -1]).join()})`);

  await step("the web view has the Gamepad API, and a pad starts a voyage and opens its settings", async () => {
    await player.reads("Set sail");
    assert.equal(await player.evaluate("Array.isArray(navigator.getGamepads())"), true);
    await player.evaluate(PLUG_IN);
    await tap("a", "a");
    await player.reads("Journal");
    await tap("start");
    await player.reads("Back to game");
    await player.evaluate("document.querySelector('.settings-button').focus()");
    await tap("a");
    await player.reads("Interface size");
  });

  await step("a minimised window draws nothing, and draws again when it is back", async () => {
    await desktop.xdotool("windowminimize", player.window);
    const frames = await until("drawing to stop", async () => {
      const before = await player.framesDrawn();
      await desktop.xdotool("sleep", 3);
      return (await player.framesDrawn()) === before && before;
    });
    await desktop.xdotool("windowactivate", player.window);
    await until("new frames", async () => (await player.framesDrawn()) > frames + 2);
  });

  await step("the interface grows at once, the window fills the screen, and a restart keeps both", async (t) => {
    await player.click('//button[contains(@aria-label, "Increase")]');
    await until("the page to be zoomed", async () => Number(await player.evaluate("innerWidth")) < 1200);
    await player.click('//label[contains(., "Full screen")]');
    await until("full screen", async () => (await player.look()).width === 1600);
    await player.terminate();

    const again = await launch(t, "settler");
    await until("both again", async () => Math.abs(Number(await again.evaluate("innerWidth")) - 1600 / 1.1) < 2);
  });
});

await clearAway();
