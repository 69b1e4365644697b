// The page's end of the connection: keeps the latest view, and sends in order.

import type { Backend } from "./backend";
import { DRIFT_MS, onlyDrifted } from "./drift";
import type { InputEvent, Patch, Request, ViewModel } from "./generated";

/** Something that makes play impossible. */
export interface Failure {
  kind: "graphics" | "connection";
  cause: string;
}

export interface PageState extends ViewModel {
  failure: Failure | null;
}

export const STARTING: ViewModel = {
  screen: "starting",
  limits: {
    avatars: [],
    maxNameLength: 0,
    maxSeedBytes: 0,
    maxPlayers: 0,
    maxExportScale: 0,
    maxChatLength: 0,
    maxBoardSide: 0,
    maxBrushSize: 0,
    maxScatterTiles: 0,
    maxPieceSize: 0,
    maxNotesBytes: 0,
    maxTokenFileBytes: 0,
    maxPosterSide: 0,
    maxRelief: 0,
    minUiScale: 0,
    maxUiScale: 0,
  },
  capabilities: { platform: "desktop", host: true, quit: true, search: true, share: false, scan: false },
  bindings: [],
  boardBindings: [],
  keys: [],
  settings: {
    fullScreen: false,
    uiScale: 100,
    frameCap: 0,
    batterySaver: false,
    motion: "system",
    masterVolume: 0,
    musicVolume: 0,
    effectsVolume: 0,
    ambienceVolume: 0,
    interfaceVolume: 0,
    letBrowsersJoin: false,
    hints: true,
    language: "",
  },
  system: { insets: null, backPresses: 0, localNetworkRefused: false },
  needs: { screenAwake: false, localNetwork: false },
  armoury: {
    units: [],
    presets: [],
    arenas: [],
    formats: [],
    maxSlots: 0,
    maxRounds: 0,
    maxRoundMinutes: 0,
    minBudget: 0,
    maxBudget: 0,
    maxUnits: 0,
    speeds: [],
    ticksPerSecond: 0,
    maxKeysPerAction: 0,
  },
  catalogue: {
    themes: [],
    tiles: [],
    grounds: [],
    figures: [],
    statuses: [],
    colours: [],
    climates: [],
    recipe: { seed: "", width: 0, height: 0, land: 0, ruggedness: 0, forest: 0, climate: "" },
    showcases: [],
  },
  profile: null,
  suggestedName: "",
  invited: false,
  saves: [],
  playedWith: [],
  nearby: [],
  hubs: { all: [], refusal: null, listing: "unlisted", key: null },
  browsers: { link: null, addresses: [], problem: null, waiting: [], stranded: null, servers: [], lastInvite: null },
  game: null,
  hud: null,
  voyage: null,
  sky: null,
  goal: null,
  sightings: [],
  hint: null,
  news: [],
  journal: { jobs: [], maps: [] },
  treasurePictures: [],
  harbour: null,
  chart: null,
  chartSheets: [],
  chartMarks: [],
  place: null,
  places: [],
  chat: [],
  campaign: null,
  thumbnails: [],
  table: null,
  editor: null,
  pieces: [],
  tokens: [],
  areas: [],
  ownTiles: { tiles: [], sheet: null, columns: 0, cell: 0 },
  notes: null,
  preview: null,
  lobby: null,
  mapPictures: [],
  campaignBoards: null,
  contest: null,
  result: null,
  orders: null,
  lesson: null,
  replays: [],
  playback: null,
  import: null,
  task: null,
  fileOver: false,
  question: null,
  notices: [],
};

function patched(list: { id: string }[], { gone, put }: Patch) {
  const items = new Map(list.map((item) => [item.id, item]));
  for (const id of gone) items.delete(id);
  for (const item of put) items.set(item.id, item);
  return [...items.values()];
}

export class Client {
  readonly #backend: Backend;
  readonly #listeners = new Set<() => void>();
  #state: PageState = { ...STARTING, failure: null };
  #lastCall: Promise<void> = Promise.resolve();
  /** The batch of input at the back of the queue, while it can still grow. */
  #waitingInput: InputEvent[] | null = null;
  #driftTimer?: ReturnType<typeof setTimeout>;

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

  get placeLink() {
    return this.#backend.placeLink;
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

  #update(updates: (Partial<PageState> | { patch: Patch })[]) {
    const before = this.#state;
    for (const update of updates) {
      const parts =
        "patch" in update ? { [update.patch.part]: patched(this.#state[update.patch.part], update.patch) } : update;
      this.#state = { ...this.#state, ...parts };
    }
    if (onlyDrifted(before, this.#state)) this.#driftTimer ??= setTimeout(this.#announce, DRIFT_MS);
    else this.#announce();
  }

  readonly #announce = () => {
    clearTimeout(this.#driftTimer);
    this.#driftTimer = undefined;
    for (const listener of this.#listeners) listener();
  };
}
