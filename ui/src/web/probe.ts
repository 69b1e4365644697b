// What tests and benchmarks read from a page that was opened with `?probe`, as `window.skerry`.

import type { Client } from "../api/client";
import type { Runner } from "./runner";

export class Probe {
  readonly #hashes = new Map<number, string>();

  note(tick: number, hash: string) {
    this.#hashes.set(tick, hash);
  }

  expose(runner: Runner, client: Client) {
    const state = (): unknown => JSON.parse(runner.ask((game) => game.state()) ?? "null");
    Object.assign(window, { skerry: { client, hashes: this.#hashes, state } });
  }
}
