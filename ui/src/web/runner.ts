// Keeps the game stepping, and is the one way into it.

import { attend, Game, type Page } from "skerry-wasm";
import type { Backend } from "../api/backend";
import type { ViewUpdate } from "../api/generated";
import { Alarm } from "./alarm";
import { saveFiles } from "./files";
import { letter } from "./lettering";
import { placeLink } from "./links";
import { toggleFullScreen } from "./screen";

interface Surroundings extends Pick<Page, "hashed" | "pickFiles" | "leave"> {
  crashed(cause: unknown): void;
  /** After a crash, or when told to. */
  stopped(): void;
}

/** How long stopping waits for a last save that keeps failing. */
const STOP_PATIENCE_MS = 3000;

export class Runner {
  readonly #surroundings: Surroundings;
  readonly #alarm = new Alarm(() => this.step());
  #game: Game | null = null;
  #hasStopped = false;
  #isBusy = false;
  #show?: (updates: ViewUpdate[]) => void;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  async start(key?: Uint8Array) {
    const page: Page = {
      ...this.#surroundings,
      wake: this.#alarm.ring,
      show: (updates) => this.#show?.(JSON.parse(updates) as ViewUpdate[]),
      download: saveFiles,
      letter,
      crashed: (cause) => this.#crash(cause),
    };
    attend(page);
    const game = await Game.start(page, key);
    if (!this.#hasStopped) this.#game = game;
    this.step();
  }

  get isRunning(): boolean {
    return this.#game !== null;
  }

  /** Whether it has work that it would do at once. */
  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** Calls the game, unless it has stopped. An error that it returns is thrown. */
  ask<T>(call: (game: Game) => T): T | undefined {
    try {
      return this.#game ? call(this.#game) : undefined;
    } catch (error) {
      // A panic has said so already, but running out of memory or stack has not.
      if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
      this.#crash(error);
      return undefined;
    }
  }

  /** The same, and has it step soon after. */
  tell<T>(call: (game: Game) => T): T | undefined {
    this.#alarm.ring();
    return this.ask(call);
  }

  step() {
    const wait = this.ask((game) => game.step());
    this.#isBusy = wait === 0;
    if (wait !== undefined) this.#alarm.set(wait);
  }

  /** If it may, it first saves and says goodbye to other players. */
  async stop(maySave: boolean) {
    if (maySave) {
      this.tell((game) => game.quit());
      const deadline = performance.now() + STOP_PATIENCE_MS;
      while (this.ask((game) => game.hasQuit()) === false && performance.now() < deadline) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    }
    this.#halt();
  }

  #crash(cause: unknown) {
    this.#halt();
    this.#surroundings.crashed(cause);
  }

  #halt() {
    [this.#game, this.#hasStopped] = [null, true];
    this.#surroundings.stopped();
  }

  readonly backend: Backend = {
    watchView: (listener) => {
      this.#show = listener;
      return Promise.resolve(this.tell((game) => game.resendView()));
    },
    // The canvas speaks for itself, since its troubles pass.
    watchGraphics: () => Promise.resolve(),
    request: (request) => {
      this.ask((game) => game.request(JSON.stringify(request)));
      // At once, since a file picker opens only while the touch that asked for it is being handled.
      this.step();
      return Promise.resolve();
    },
    input: (events) => Promise.resolve(this.tell((game) => game.input(JSON.stringify(events)))),
    setPageSize: () => Promise.resolve(),
    toggleFullscreen: toggleFullScreen,
    quit: () => this.stop(true).then(() => location.reload()),
    placeLink: () => {
      const [seed, at] = this.ask((game) => game.whereabouts()) ?? [];
      return seed === undefined || at === undefined ? null : placeLink(location.href, { seed, at });
    },
  };
}
