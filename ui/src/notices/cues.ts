// Sounds for what arrives: a refusal, another player's words, and a roll of the dice.

import type { Client } from "../api/client";
import type { InterfaceCue } from "../api/generated";

function arrivals<Item extends { id: unknown }>(before: Item[], now: Item[]): Item[] {
  if (before === now) return [];
  const known = new Set(before.map(({ id }) => id));
  return now.filter(({ id }) => !known.has(id));
}

export function soundArrivals(client: Client): () => void {
  let last = client.state;
  return client.subscribe(() => {
    const { notices, chat } = client.state;
    const lines = arrivals(last.chat, chat).filter(({ earlier }) => !earlier);
    const cues: [InterfaceCue, boolean][] = [
      ["refusal", arrivals(last.notices, notices).some(({ error }) => error)],
      ["dice", lines.some(({ roll }) => roll)],
      ["chat", lines.some(({ roll, you }) => !roll && !you)],
    ];
    last = client.state;
    for (const [cue, isDue] of cues) if (isDue) client.request({ type: "cue", cue });
  });
}
