// Views of a voyage under way: at sea, in harbour, over the chart and on an island.

import type {
  ChartMark,
  GoalView,
  HarbourView,
  JobView,
  News,
  NewsKind,
  Plot,
  ViewModel,
  VoyageView,
} from "../api/generated";
import { catalogue, editor } from "./tables";
import { aboard, playing, puffin, tern, voyage } from "./views";

export const laden: VoyageView = {
  ...voyage,
  gold: 310,
  health: { now: 48, most: 100 },
  hold: { now: 5, most: 10 },
  cargo: [
    { good: "sugar", count: 3 },
    { good: "silk", count: 2 },
  ],
};

export const delivery: JobView = {
  id: "d",
  kind: "delivery",
  name: "Port Marram",
  load: { good: "spice", count: 1 },
  reward: 95,
  danger: 0,
  way: { bearing: 120, tiles: 180 },
  progress: null,
};

export const hunt: JobView = {
  ...delivery,
  id: "h",
  kind: "bounty",
  name: "",
  load: null,
  reward: 210,
  danger: 1,
  progress: { now: 1, most: 3 },
};

const raid: JobView = { ...hunt, id: "r", kind: "fort", name: "Fort Gallows", reward: 750, danger: 3, progress: null };

export const goal: GoalView = {
  kind: "treasure",
  name: "Tern Skerry",
  id: "m1",
  chosen: false,
  way: { bearing: 60, tiles: 40 },
  progress: null,
  purchase: null,
};

export const sailing: ViewModel = {
  ...playing,
  hud: { ...aboard, interaction: null },
  voyage: laden,
  goal,
  journal: {
    jobs: [delivery, hunt],
    maps: [
      { id: "m1", name: "Tern Skerry", way: goal.way },
      { id: "m2", name: "Far Holm", way: { bearing: 270, tiles: 220 } },
    ],
  },
  treasurePictures: [{ id: "m1", image: "data:image/png;base64,AA==" }],
};

export const harbour: HarbourView = {
  name: "Saltwick Haven",
  open: true,
  repair: { price: 21, obstacle: null },
  market: [
    { good: "sugar", count: 3, price: 12, wanted: false },
    { good: "spice", count: 0, price: 20, wanted: false },
    { good: "silk", count: 2, price: 70, wanted: true },
    { good: "pearls", count: 0, price: 120, wanted: true },
  ],
  sale: { price: 176, obstacle: null },
  shipyard: [
    {
      purchase: "sails",
      level: { now: 0, most: 3 },
      offer: { price: 100, obstacle: null },
      stats: [{ stat: "speed", now: 72, then: 78, best: 99 }],
    },
    {
      purchase: "cannon",
      level: { now: 1, most: 3 },
      offer: { price: 400, obstacle: "too-dear" },
      stats: [{ stat: "damage", now: 6, then: 7, best: 8 }],
    },
    {
      purchase: "brig",
      level: null,
      offer: { price: 900, obstacle: "too-dear" },
      stats: [
        { stat: "health", now: 100, then: 180, best: 300 },
        { stat: "speed", now: 72, then: 80, best: 99 },
        { stat: "guns", now: 3, then: 5, best: 7 },
        { stat: "hold", now: 10, then: 20, best: 40 },
      ],
    },
    {
      purchase: "galleon",
      level: null,
      offer: { price: 4000, obstacle: "too-dear" },
      stats: [
        { stat: "health", now: 100, then: 300, best: 300 },
        { stat: "speed", now: 72, then: 70, best: 99 },
        { stat: "guns", now: 3, then: 7, best: 7 },
        { stat: "hold", now: 10, then: 40, best: 40 },
      ],
    },
  ],
  map: { price: 40, obstacle: null },
  jobs: [
    { job: delivery, obstacle: null },
    { job: hunt, obstacle: "too-many-jobs" },
    { job: raid, obstacle: null },
  ],
  friends: [{ player: tern.id, obstacle: null }],
};

export const inPort: ViewModel = { ...sailing, hud: { ...aboard, interaction: "harbour" }, harbour };

export function mark(id: string, kind: ChartMark["kind"], name: string, x: number, y: number): ChartMark {
  return { id, kind, name, at: { x, y }, colour: null, heading: null, yours: false };
}

export const charting: ViewModel = {
  ...sailing,
  chart: { here: { x: 1000, y: 500 }, boundFor: null, zoomRange: [0.5, 4], drawing: false },
  chartMarks: [
    { ...mark("me", "player", puffin.name, 1000, 500), colour: puffin.colour, heading: 60, yours: true },
    mark("haven", "harbour", "Saltwick Haven", 1048, 468),
    { ...mark("pin", "pin", "Good fishing", 950, 560), colour: puffin.colour, yours: true },
  ],
};

export const plot: Plot = { owner: puffin.id, ownerName: puffin.name, yours: true, builders: [] };

export const settled: ViewModel = { ...playing, voyage: { ...laden, plot, mayBuild: true } };

export const building: ViewModel = {
  ...settled,
  catalogue,
  editor: {
    ...editor,
    role: "builder",
    tool: "brush",
    brushSize: 1,
    tools: ["brush", "line", "rectangle", "fill", "scatter", "erase", "raise", "lower", "flatten", "pick"],
  },
};

export function news(id: number, what: NewsKind, more: Partial<News> = {}): News {
  return { id, what, yours: true, who: "", name: "", gold: 0, ...more };
}
