// Gathers the game's input: presses go at once, and streams of movement once a frame.

import type { InputEvent } from "../api/generated";

export class InputBatcher {
  readonly #send: (events: InputEvent[]) => void;
  #events: InputEvent[] = [];
  #frame: number | null = null;

  constructor(send: (events: InputEvent[]) => void) {
    this.#send = send;
  }

  push(event: InputEvent) {
    if (event.type === "pointer" && event.phase === "move") {
      // Only moves and wheels ever wait here, so this drops a stale position and nothing else.
      this.#events = this.#events.filter((waiting) => waiting.type !== "pointer" || waiting.id !== event.id);
    } else if (event.type !== "wheel") {
      this.#events.push(event);
      this.#flush();
      return;
    }
    this.#events.push(event);
    this.#frame ??= requestAnimationFrame(() => {
      this.#flush();
    });
  }

  #flush() {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.#send(this.#events.splice(0));
  }
}
