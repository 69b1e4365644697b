// Asks the browser not to clear the saves when the disk runs low, which it otherwise may.

import type { Client } from "../api/client";

/** Firefox puts the question to the player, so it waits until there is a save. Only a secure page may ask. */
export function keepSaves(client: Client) {
  if (!("storage" in navigator)) return;
  const stop = client.subscribe(() => {
    if (client.state.saves.length === 0) return;
    stop();
    navigator.storage.persist().catch(() => undefined);
  });
}
