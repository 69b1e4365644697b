// `npm run bench:join`: the web build's size, and the time from opening a host's link to playing, on loopback.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { build, prepare } from "../../../scripts/lib/cargo.js";
import { say, script } from "../../../scripts/lib/process.js";
import { buildWeb, weighWeb } from "../../../scripts/lib/web.js";
import { Friend } from "../../../src-tauri/e2e/friend.js";
import { launchBrowser, newPhone, Tab } from "./phone.js";

const RUNS = 5;
const LOOPBACK = ["--listen", "/ip4/127.0.0.1/tcp/0", "--web", "127.0.0.1:0"];

/** Takes the suggested name as soon as it is offered, and gives the page's age when the game has been drawn. */
const PLAY = `new Promise((done) => {
  const look = () => {
    const { screen, invited } = window.skerry?.client.state ?? {};
    if (invited) document.querySelector(".title-card [type=submit]")?.click();
    if (screen !== "playing" || document.documentElement.dataset.phase === "loading") setTimeout(look, 5);
    else requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())));
  };
  look();
})`;

/**
 * In a browser that has just started, with nothing cached; and again after a reload.
 * @param {string} link
 * @returns {Promise<[first: number, reload: number]>}
 */
async function timeVisits(link) {
  const browser = await launchBrowser();
  try {
    const { page } = await Tab.open(await newPhone(browser), link);
    const first = Number(await page.evaluate(PLAY));
    await page.reload({ waitUntil: "commit" });
    return [first, Number(await page.evaluate(PLAY))];
  } finally {
    await browser.close();
  }
}

/** @type {(name: string, times: number[]) => void} */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map((ms) => (ms / 1000).toFixed(2));
  say(`the median of ${sorted.join(", ")}:`);
  console.log(`${name}: ${String(sorted[RUNS >> 1])} s`);
}

await script(async () => {
  let cli = process.env.SKERRY_CLI;
  if (!cli) {
    await prepare();
    buildWeb();
    cli = build("skerry", ["--release"]);
  }
  console.log(`web_download: ${(weighWeb() / 1e6).toFixed(2)} MB`);

  const home = mkdtempSync(path.join(tmpdir(), "skerry-bench-"));
  const host = new Friend(cli, ["host", "--name", "Ada", "--seed", "bench", "--open", "--data-dir", home, ...LOOPBACK]);
  try {
    const { web = "" } = await host.next("ready");
    const visits = [];
    for (let run = 0; run < RUNS; run++) visits.push(await timeVisits(web));
    report(
      "web_link_to_playing",
      visits.map(([first]) => first),
    );
    report(
      "web_reload_to_playing",
      visits.map(([, reload]) => reload),
    );
  } finally {
    await host.stop();
    rmSync(home, { recursive: true, force: true });
  }
});
