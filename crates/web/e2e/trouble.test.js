// What a browser may lack or lose. Each is explained, and play goes on where it can.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./phone.js";
import { pickUpPhone, serveDemo } from "./rig.js";

/** As Chromium does when it is set to block all cookies. */
const BLOCK_STORAGE = `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied", "SecurityError"); } });
}`;
const CONTEXT_LOST = "The picture was interrupted";
const TAKE_CONTEXT = `(window.context = document.querySelector("canvas").getContext("webgl2")
  .getExtension("WEBGL_lose_context")).loseContext()`;

/** @param {Tab} tab */
async function playsOn(tab) {
  await tab.playsFor(10);
  assert.deepEqual(tab.faults, []);
}

await test("a browser without WebGL 2 is told so", async (t) => {
  const tab = await Tab.open(await pickUpPhone(t, "--disable-webgl2"), await serveDemo(t));
  await tab.reads("WebGL 2");
  await tab.look("no-webgl");
});

await test("a browser that is too old is told so", async (t) => {
  const phone = await pickUpPhone(t);
  await phone.addInitScript("delete Intl.Segmenter");
  const tab = await Tab.open(phone, await serveDemo(t));
  await tab.reads("This browser is too old");
});

await test("with storage blocked, and then a lost context, the game says so and goes on", async (t) => {
  const phone = await pickUpPhone(t);
  await phone.addInitScript(BLOCK_STORAGE);
  const tab = await Tab.open(phone, await serveDemo(t));
  await tab.reads("lets Skerry keep nothing");
  await tab.look("storage-blocked");
  await tab.tap("Set sail");
  await playsOn(tab);

  await tab.page.evaluate(TAKE_CONTEXT);
  await tab.reads(CONTEXT_LOST);
  await tab.look("context-lost");
  await playsOn(tab);
  await tab.page.evaluate("context.restoreContext()");
  await tab.page.getByText(CONTEXT_LOST).waitFor({ state: "hidden" });
  await tab.seesWorld("context-restored");
});

await test("with storage full, the game says so and goes on", async (t) => {
  const [phone, address] = [await pickUpPhone(t), await serveDemo(t)];
  const system = await phone.newCDPSession(await phone.newPage());
  await system.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize: 1 });
  const tab = await Tab.open(phone, address);
  await tab.tap("Set sail");
  await tab.reads("storage is full");
  await tab.look("storage-full");
  await playsOn(tab);
});
