// Tells the game that the player is there, even when nothing they do reaches the world.

import { listen } from "./listen";

/** Short beside the minute after which a player is away. */
const REPORT_EVERY_MS = 2000;

export function watchActivity(report: () => void): () => void {
  let reportedAt = -Infinity;

  function notice() {
    const now = performance.now();
    if (now - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = now;
    report();
  }

  return listen(window, { keydown: notice, input: notice, pointerdown: notice, wheel: notice }, { capture: true });
}
