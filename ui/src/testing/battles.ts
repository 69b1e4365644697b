// Views of a battle at the moments that tests start from.

import type {
  Armoury,
  ArmyView,
  LobbyView,
  MatchView,
  OrdersView,
  PlaybackView,
  ReplayView,
  ResultView,
  SideView,
  SlotView,
  UnitEntry,
  UnitKind,
  ViewModel,
} from "../api/generated";
import { game, puffin, returning, tern } from "./views";

function unit(kind: UnitKind, cost: number, counters: UnitKind[], more: Partial<UnitEntry> = {}): UnitEntry {
  const body = { hitPoints: 60, meleeArmour: 1, pierceArmour: 2, speed: 1.25, ship: false };
  const arms = { attack: 9, bonuses: [], range: null, minimumRange: 0, splash: 0, reload: 2, attackDelay: 0.5 };
  return { kind, cost, counters, blow: "melee", ...body, ...arms, ...more };
}

const company: ArmyView = {
  troops: [
    { kind: "swordsman", count: 10 },
    { kind: "spearman", count: 8 },
    { kind: "archer", count: 10 },
    { kind: "skirmisher", count: 5 },
    { kind: "knight", count: 6 },
    { kind: "catapult", count: 1 },
  ],
  units: 40,
  cost: 2900,
  preset: "company",
};

const armoury: Armoury = {
  units: [
    unit("swordsman", 60, ["spearman", "skirmisher"]),
    unit("spearman", 50, ["knight"], { bonuses: [{ against: "knight", damage: 15 }] }),
    unit("archer", 70, ["swordsman", "spearman"], { blow: "pierce", range: 5 }),
    unit("skirmisher", 60, ["archer"], { blow: "pierce", range: 5, minimumRange: 1 }),
    unit("knight", 130, ["archer", "skirmisher", "catapult"]),
    unit("catapult", 300, ["archer"], { range: 8, minimumRange: 3, splash: 1 }),
    unit("warship", 250, [], { blow: "pierce", range: 7, ship: true }),
  ],
  presets: (["archers", "raiders", "company", "siege", "landing", "legion", "horde"] as const).map((preset) => ({
    preset,
    army: company,
  })),
  arenas: ["field", "hills", "forest", "coast"],
  formats: ["rounds", "budget", "hill"],
  maxSlots: 8,
  maxRounds: 9,
  maxRoundMinutes: 30,
  minBudget: 500,
  maxBudget: 100_000,
  maxUnits: 10_000,
  speeds: [0.25, 0.5, 1, 2, 4, 8, 16],
  ticksPerSecond: 20,
  maxKeysPerAction: 4,
};

const rights = { ready: false, army: company, maySit: false, mayChange: true, mayBuy: true };

export const slots: SlotView[] = [
  { ...rights, team: 0, colour: 0, holder: { type: "player", ...puffin, present: true } },
  { ...rights, team: 1, colour: 1, holder: { type: "bot", skill: "normal" }, ready: true },
  { ...rights, team: 2, colour: 2, holder: { type: "open" }, maySit: true },
];

export const lobby: LobbyView = {
  stage: "gathering",
  countdown: null,
  slots,
  slot: 0,
  spectators: [tern.id],
  format: "rounds",
  bestOf: 3,
  budget: 3000,
  roundMinutes: 5,
  holdSeconds: 45,
  army: company,
  map: { arena: "hills", seed: 7, name: "Hills", width: 96, height: 96, hasShips: false, busy: false },
  mayArrange: true,
  mayStart: false,
  obstacle: null,
};

const side = { resigned: false, units: 40, strength: 100 };
export const ours: SideView = { ...side, name: "Puffin", bot: null, team: 0, colour: 0, you: true, strength: 80 };
export const theirs: SideView = { ...side, name: null, bot: "hard", team: 1, colour: 1, you: false, strength: 45 };

export const contest: MatchView = {
  format: "rounds",
  phase: "fight",
  countdown: null,
  round: 2,
  bestOf: 3,
  secondsLeft: 187,
  sides: [ours, theirs],
  teams: [
    { team: 0, score: 1, heldSeconds: 12 },
    { team: 1, score: 0, heldSeconds: 30 },
  ],
  rounds: [{ winner: 0, verdict: "last-standing", seconds: 60 }],
  hill: null,
  mayResign: true,
};

export const idle: OrdersView = {
  side: 0,
  canOrder: false,
  canAttackGround: false,
  selection: [],
  unit: null,
  groups: Array.from({ length: 10 }, () => null),
  formation: "line",
  armed: null,
  queueing: false,
  canCancel: false,
  cursor: null,
  confinesMouse: true,
};

export const orders: OrdersView = {
  ...idle,
  canOrder: true,
  canCancel: true,
  selection: [
    { kind: "swordsman", colour: 0, count: 10, hitPoints: 450, fullHitPoints: 600 },
    { kind: "archer", colour: 0, count: 8, hitPoints: 240, fullHitPoints: 240 },
    { kind: "knight", colour: 0, count: 6, hitPoints: 200, fullHitPoints: 600 },
  ],
  groups: idle.groups.map((_, digit) =>
    digit === 1 ? { kind: "archer", colour: 0, count: 8, selected: false } : null,
  ),
};

export const result: ResultView = {
  winner: 0,
  seconds: 120,
  tallies: [
    { kills: 80, losses: 51, damage: 5230 },
    { kills: 51, losses: 80, damage: 3977 },
  ],
  graph: [1, 2].flatMap((round) =>
    [0, 1, 2, 3, 4].map((step) => ({
      round,
      seconds: 60 * (round - 1) + 15 * step,
      strength: [3200 - 400 * step, 3200 - 200 * step * step],
      heldSeconds: [10 * step, step],
    })),
  ),
  mayRematch: true,
  replay: "r1",
};

export const replay: ReplayView = {
  id: "r1",
  recordedAt: 1_750_000_000,
  map: "Hills",
  format: "rounds",
  seconds: 120,
  sides: [
    { name: "Puffin", team: 0, colour: 0, score: 2 },
    { name: null, team: 1, colour: 1, score: 0 },
  ],
  decided: true,
  winner: 0,
  cut: false,
  approximate: false,
};

export const playback: PlaybackView = {
  replay: "r1",
  map: "Hills",
  tick: 100,
  ticks: 2400,
  playing: true,
  speed: 1,
  seeking: false,
  cut: false,
  approximate: false,
  takeable: [0, 1],
};

const colours = ["#c8372d", "#3f7fe0", "#f2d23a", "#5fbf6a", "#5b2d91", "#ee8a2b", "#14575a", "#f5a9d0"];
const catalogue = { ...returning.catalogue, colours };

export const veteran: ViewModel = { ...returning, armoury, catalogue, replays: [replay] };

export const gathering: ViewModel = {
  ...veteran,
  screen: "playing",
  game: { ...game, name: "Friday night", mode: "battle" },
  lobby,
  orders: { ...idle, side: null },
};

export const fighting: ViewModel = { ...gathering, lobby: { ...lobby, stage: "playing" }, contest, orders };

export const finished: ViewModel = {
  ...gathering,
  lobby: { ...lobby, stage: "over" },
  contest: { ...contest, phase: "over", mayResign: false },
  result,
};

export const watching: ViewModel = {
  ...veteran,
  screen: "watching",
  contest: { ...contest, sides: [{ ...ours, you: false }, theirs], mayResign: false },
  orders: { ...idle, side: null },
  playback,
};

export const learning: ViewModel = {
  ...veteran,
  screen: "lesson",
  contest: { ...contest, format: "practice", mayResign: false },
  orders,
  lesson: { step: "attack-move", number: 6, of: 11, done: false, retries: 0 },
};
