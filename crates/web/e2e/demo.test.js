// The demo, from a folder of a plain server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { steps } from "../../../src-tauri/e2e/steps.js";
import { Tab } from "./phone.js";
import { pickUpPhone, serveDemo } from "./rig.js";

/** A game is written once a second. This is three. */
const TICKS_TO_SAVE = 60;

await test("the demo", async (t) => {
  const step = steps(t);
  const [phone, address] = [await pickUpPhone(t), await serveDemo(t)];
  let tab = await Tab.open(phone, address);

  await step("offers only what a browser can do, where it is denied the secure APIs", async () => {
    await tab.reads("Play with friends");
    assert.equal(await tab.page.evaluate("isSecureContext"), false);
    assert.equal(await tab.page.getByRole("button", { name: "Quit" }).count(), 0);
    await tab.look("title");
  });

  await step("starts the voyage in a link, and walks at a tap", async () => {
    await tab.fill("Your name", "Wren");
    await tab.tap("Join by invite");
    await tab.tap("Close");
    await tab.page.goto(`${tab.page.url()}#seed=fair+winds`);
    assert.equal((await tab.playsWith("Wren")).seed, "fair winds");
    await tab.seesWorld("demo");
    await tab.walk("Wren");
  });

  const { map, players } = await tab.state();
  async function continueWhereItWas() {
    await tab.tap("Continue");
    await tab.playsWith("Wren");
    const state = await tab.state();
    assert.deepEqual([state.map, state.players], [map, players]);
  }

  await step("finds its save after a reload", async () => {
    await tab.playsFor(TICKS_TO_SAVE);
    await tab.page.reload();
    await continueWhereItWas();
  });

  await step("goes on in a second tab, and the first says so", async () => {
    const first = tab;
    tab = await Tab.open(phone, address);
    await first.reads("another tab");
    await first.look("other-tab");
    await continueWhereItWas();
    assert.deepEqual([...first.faults, ...tab.faults], []);
  });
});
