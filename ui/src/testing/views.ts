// Views of the game at the moments that tests start from.

import { STARTING } from "../api/client";
import type {
  ChatLine,
  GameView,
  Hud,
  NearbyGame,
  Person,
  Place,
  RosterEntry,
  SaveView,
  ViewModel,
  VoyageView,
} from "../api/generated";
import { keys } from "./keys";

export const newcomer: ViewModel = {
  ...STARTING,
  screen: "title",
  limits: {
    avatars: ["captain", "navigator", "deckhand", "corsair"],
    maxNameLength: 48,
    maxSeedBytes: 256,
    maxPlayers: 32,
    maxExportScale: 8,
    maxChatLength: 200,
    maxBoardSide: 1024,
    maxBrushSize: 32,
    maxScatterTiles: 16,
    maxPieceSize: 8,
    maxNotesBytes: 1000,
    maxTokenFileBytes: 2 ** 20,
    maxPosterSide: 33_000,
    maxRelief: 64,
    minUiScale: 80,
    maxUiScale: 200,
  },
  settings: {
    ...STARTING.settings,
    masterVolume: 80,
    musicVolume: 60,
    effectsVolume: 100,
    ambienceVolume: 80,
    interfaceVolume: 70,
  },
  bindings: [
    { control: "up", keys: ["KeyW", "ArrowUp"] },
    { control: "left", keys: ["KeyA", "ArrowLeft"] },
    { control: "down", keys: ["KeyS", "ArrowDown"] },
    { control: "right", keys: ["KeyD", "ArrowRight"] },
    { control: "run", keys: ["ShiftLeft", "ShiftRight"] },
    { control: "interact", keys: ["KeyE"] },
    { control: "boardOrLand", keys: ["KeyF"] },
    { control: "firePort", keys: ["KeyQ"] },
    { control: "fireStarboard", keys: ["KeyR"] },
    { control: "fire", keys: ["Space"] },
    { control: "zoomIn", keys: ["Equal", "NumpadAdd"] },
    { control: "zoomOut", keys: ["Minus", "NumpadSubtract"] },
  ],
  keys,
  suggestedName: "Salty Puffin",
};

const saves: SaveView[] = [
  {
    id: "latest",
    mode: "explore",
    gameMaster: false,
    name: "Northern Reach",
    seed: "amber tide",
    savedAt: 1_750_000_000,
    playedSeconds: 4500,
    running: false,
  },
  {
    id: "older",
    mode: "explore",
    gameMaster: false,
    name: "Gull Rock",
    seed: "kelp",
    savedAt: 1_740_000_000,
    playedSeconds: 300,
    running: false,
  },
];

export const returning: ViewModel = {
  ...newcomer,
  profile: { name: "Puffin", avatar: "navigator" },
  saves,
  playedWith: [{ id: "2", name: "Tern", avatar: "corsair", lastPlayed: 1_750_000_000, times: 3 }],
};

export const nearbyGame: NearbyGame = {
  id: "cove",
  name: "Smugglers’ Cove",
  mode: "explore",
  players: ["Tern", "Skua"],
  compatibility: "compatible",
  invite: "skerry://cove",
  hub: null,
  private: false,
};

export const puffin: RosterEntry = {
  id: "1",
  name: "Puffin",
  avatar: "navigator",
  colour: "#9ad6f5",
  you: true,
  host: true,
  inBrowser: false,
  rank: "owner",
  away: false,
  muted: false,
  hearsYou: false,
  measures: [],
};

export const tern: RosterEntry = {
  id: "2",
  name: "Tern",
  avatar: "corsair",
  colour: "#f7a070",
  you: false,
  host: false,
  inBrowser: false,
  rank: "player",
  away: false,
  muted: false,
  hearsYou: true,
  measures: ["mute", "deputise", "kick", "ban"],
};

export const stranger: Person = { id: "9", name: "Skua", avatar: "deckhand" };

export const island: Place = { name: "Gannet Holm", kind: "island" };
export const sea: Place = { name: "Amber Sound", kind: "sea" };

export const game: GameView = {
  name: "Northern Reach",
  mode: "explore",
  seed: "amber tide",
  roster: [puffin, tern],
  hosting: true,
  open: false,
  invite: null,
  addresses: [],
  connection: "steady",
  entry: "ask",
  locked: false,
  paused: false,
  mayGovern: true,
  mayPause: true,
  knocks: [],
  banned: [],
};

export const openGame: GameView = {
  ...game,
  open: true,
  invite: `skerry://join/${"7hQx2mKp9ZvB".repeat(14)}`,
  addresses: ["192.168.1.20:47800"],
};

export const ashore: Hud = {
  aboard: false,
  interaction: "board",
  gunner: false,
  foeInRange: false,
  portReady: true,
  starboardReady: true,
  reloadMs: 2000,
  shipBearing: null,
};

export const aboard: Hud = { ...ashore, aboard: true, interaction: "land" };

export const voyage: VoyageView = {
  gold: 0,
  hull: "sloop",
  health: { now: 100, most: 100 },
  hold: { now: 0, most: 10 },
  cargo: [],
  crew: null,
  terms: "cooperative",
  maySetTerms: true,
  claim: null,
  plot: null,
  mayBuild: false,
  sunk: null,
};

export const playing: ViewModel = {
  ...returning,
  screen: "playing",
  game,
  hud: ashore,
  voyage,
  sky: { windBearing: 120, windForce: 2, hour: 9, daylight: "day", weather: "clear" },
  place: island,
  places: [
    {
      place: island,
      players: [
        { player: puffin.id, way: null },
        { player: tern.id, way: null },
      ],
    },
  ],
};

export function said(id: number, text: string, more: Partial<ChatLine> = {}): ChatLine {
  const { name, colour } = tern;
  return {
    id: String(id),
    channel: "near",
    player: tern.id,
    name,
    colour,
    you: false,
    text,
    to: null,
    roll: null,
    earlier: false,
    ...more,
  };
}

export const phone: Pick<ViewModel, "capabilities"> = {
  capabilities: { ...STARTING.capabilities, platform: "phone", quit: false, share: true, scan: true },
};

export const hubs: ViewModel["hubs"] = {
  all: [
    { address: "a.example:9980", own: true, state: { type: "online" } },
    { address: "b.example:9980", own: true, state: { type: "unreachable", detail: "<b>refused</b>" } },
  ],
  refusal: null,
  listing: "listed",
  key: null,
};

export const browser: ViewModel["capabilities"] = {
  platform: "browser",
  host: false,
  quit: false,
  search: false,
  share: false,
  scan: false,
};
