// Views of the game at the moments that tests start from.

import type { GameView, Hud, NearbyGame, SaveView, ViewModel } from "../api/generated";

export const newcomer: ViewModel = {
  screen: "title",
  limits: {
    avatars: ["captain", "navigator", "deckhand", "corsair"],
    maxNameLength: 48,
    maxSeedBytes: 256,
    maxPlayers: 32,
    maxExportScale: 8,
  },
  profile: null,
  suggestedName: "Salty Puffin",
  saves: [],
  nearby: [],
  game: null,
  hud: null,
  notices: [],
};

const saves: SaveView[] = [
  { id: "latest", name: "Northern Reach", seed: "amber tide", savedAt: 1_750_000_000, playedSeconds: 4500 },
  { id: "older", name: "Gull Rock", seed: "kelp", savedAt: 1_740_000_000, playedSeconds: 300 },
];

export const returning: ViewModel = { ...newcomer, profile: { name: "Puffin", avatar: "navigator" }, saves };

export const nearbyGame: NearbyGame = {
  id: "cove",
  name: "Smugglers’ Cove",
  mode: "explore",
  players: ["Tern", "Skua"],
  compatibility: "compatible",
  invite: "skerry://cove",
};

export const game: GameView = {
  name: "Northern Reach",
  seed: "amber tide",
  roster: [
    { id: "1", name: "Puffin", avatar: "navigator", colour: "#3672c4", you: true, host: true },
    { id: "2", name: "Tern", avatar: "corsair", colour: "#bd403f", you: false, host: false },
  ],
  hosting: true,
  open: false,
  invite: null,
};

export const ashore: Hud = {
  aboard: false,
  interaction: "board",
  portReady: true,
  starboardReady: true,
  reloadMs: 2000,
  shipBearing: null,
};

export const aboard: Hud = { ...ashore, aboard: true, interaction: "land" };

export const playing: ViewModel = { ...returning, screen: "playing", game, hud: ashore };
