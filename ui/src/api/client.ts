// The page's end of the connection: keeps the latest view, and sends in order.

import type { Backend } from "./backend";
import type { InputEvent, Request, ViewModel } from "./generated";

/** Something that makes play impossible. */
export interface Failure {
  kind: "graphics" | "connection";
  cause: string;
}

export interface PageState extends ViewModel {
  failure: Failure | null;
}

export const STARTING: PageState = {
  screen: "starting",
  limits: {
    avatars: [],
    maxNameLength: 0,
    maxSeedBytes: 0,
    maxPlayers: 0,
    maxExportScale: 0,
    maxChatLength: 0,
  },
  bindings: [],
  profile: null,
  suggestedName: "",
  invited: false,
  saves: [],
  playedWith: [],
  nearby: [],
  game: null,
  hud: null,
  place: null,
  places: [],
  chat: [],
  question: null,
  notices: [],
  failure: null,
};

export class Client {
  readonly #backend: Backend;
  readonly #listeners = new Set<() => void>();
  #state = STARTING;
  #lastCall: Promise<void> = Promise.resolve();
  /** The batch of input at the back of the queue, while it can still grow. */
  #waitingInput: InputEvent[] | null = null;

  constructor(backend: Backend) {
    this.#backend = backend;
    Promise.all([
      backend.watchView((updates) => {
        this.#update(updates);
      }),
      backend.watchGraphics((cause) => {
        const failure: Failure | null = cause === null ? null : { kind: "graphics", cause };
        this.#update([{ failure }]);
      }),
    ]).catch((error: unknown) => {
      this.#update([{ failure: { kind: "connection", cause: String(error) } }]);
    });
  }

  get state(): PageState {
    return this.#state;
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
    };
  };

  readonly request = (request: Request) => {
    this.#enqueue(() => this.#backend.request(request));
  };

  /** Input that arrives while a call is under way goes as one batch after it. */
  readonly input = (events: InputEvent[]) => {
    if (this.#waitingInput) {
      this.#waitingInput.push(...events);
      return;
    }
    const batch = [...events];
    this.#enqueue(() => {
      if (this.#waitingInput === batch) this.#waitingInput = null;
      return this.#backend.input(batch);
    });
    this.#waitingInput = batch;
  };

  readonly setPageSize = (width: number, height: number) => {
    this.#enqueue(() => this.#backend.setPageSize(width, height));
  };

  readonly toggleFullscreen = () => {
    this.#enqueue(() => this.#backend.toggleFullscreen());
  };

  readonly quit = () => {
    this.#enqueue(() => this.#backend.quit());
  };

  /** IPC calls can overtake each other, so only one is under way at a time. */
  #enqueue(call: () => Promise<void>) {
    this.#waitingInput = null;
    this.#lastCall = this.#lastCall.then(call).catch((error: unknown) => {
      console.error("A call to the game failed:", error);
    });
  }

  #update(parts: Partial<PageState>[]) {
    for (const part of parts) this.#state = { ...this.#state, ...part };
    for (const listener of this.#listeners) listener();
  }
}
