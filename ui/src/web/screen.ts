// The browser's own screen: full or not, kept awake, and its keys left to it.

import type { Client } from "../api/client";
import { listen } from "../input/listen";
import { isCommand, shortcutLetter } from "../input/targets";

/** Reload, the address bar, and zoom, which is how the interface is scaled in a browser. */
const BROWSER_CHORDS = new Set("rl+=-_");

const isFull = () => Boolean(document.fullscreenElement);

/** An iPhone has no such thing. */
export async function toggleFullScreen() {
  if (isFull()) await document.exitFullscreen();
  else if (document.fullscreenEnabled) await document.documentElement.requestFullscreen({ navigationUI: "hide" });
}

/** The setting and the browser follow each other. No page may start in full screen. */
export function followFullScreen(client: Client) {
  const report = () => client.request({ type: "changeSetting", to: { fullScreen: isFull() } });
  let wanted = false;
  client.subscribe(() => {
    const { fullScreen } = client.state.settings;
    const isNew = wanted !== fullScreen;
    wanted = fullScreen;
    if (isNew && wanted !== isFull()) toggleFullScreen().then(report, report);
  });
  document.addEventListener("fullscreenchange", report);
}

/** Only a secure page may ask, so a guest's screen sleeps as usual. */
export function keepAwake(client: Client) {
  if (!("wakeLock" in navigator)) return;
  let lock: Promise<WakeLockSentinel | null> | null = null;
  function follow() {
    const isWanted = client.state.needs.screenAwake && !document.hidden;
    if (isWanted) lock ??= navigator.wakeLock.request("screen").catch(() => null);
    else {
      void lock?.then((held) => held?.release());
      lock = null;
    }
  }
  client.subscribe(follow);
  document.addEventListener("visibilitychange", follow);
}

/** Call it before the page's own guards are set, which would take these keys. */
export function shareWithBrowser() {
  function keydown(event: KeyboardEvent) {
    const isBrowsers = event.key === "F5" || (isCommand(event) && BROWSER_CHORDS.has(shortcutLetter(event)));
    if (isBrowsers) event.stopImmediatePropagation();
  }
  listen(window, { keydown }, { capture: true });
  // Safari pinches the page in spite of the viewport's limits.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}
