// Finds the moment for the first frame, so that the title's harbour is not made for a player who is on the way past it.

import type { Client } from "../api/client";
import type { Screen } from "../api/generated";

/** A game that takes longer to answer or to load is waited for in view, where the player can cancel. */
export const PASSAGE_PATIENCE_MS = 1000;

export async function firstScene(client: Client) {
  await leaves(client, ["starting"]);
  const patience = new Promise((resolve) => setTimeout(resolve, PASSAGE_PATIENCE_MS));
  await Promise.race([leaves(client, ["joining", "loading"]), patience]);
}

function leaves(client: Client, screens: Screen[]) {
  return new Promise<void>((resolve) => {
    const stop = client.subscribe(look);
    function look() {
      if (screens.includes(client.state.screen)) return;
      stop();
      resolve();
    }
    look();
  });
}
