// Views of a table, as its game master and as a player.

import sheet from "../art/icons.json";
import type {
  BoardAction,
  BoardBinding,
  Catalogue,
  EditorView,
  PieceView,
  Roll,
  TableView,
  Tool,
  ViewModel,
} from "../api/generated";
import { TOOL_ICONS } from "../tools/kinds";
import { game, playing, puffin, tern } from "./views";

const baked = (kind: string) =>
  Object.keys(sheet.icons).flatMap((name) => (name.startsWith(kind) ? name.slice(kind.length) : []));

const SHELVES = {
  nature: ["sand", "grass", "seagrass", "sea", "oak", "pine", "bush", "flowers"],
  castle: ["flagstones", "stone_wall", "throne"],
};

export const catalogue: Catalogue = {
  themes: Object.keys(SHELVES),
  tiles: Object.entries(SHELVES).flatMap(([theme, ids]) =>
    ids.map((id) => ({ id, theme, kind: "object" as const, turns: id === "throne" })),
  ),
  grounds: ["grass", "sand"],
  figures: baked("figure/")
    .filter((id) => id !== "base")
    .map((id) => ({ id, size: id === "ogre" ? 2 : 1 })),
  statuses: baked("status/"),
  colours: ["#e56b4c", "#9ad6f5", "#a5cf68", "#f7d04d", "#b08ee6", "#f7a070", "#f59ac8", "#f0e9d8"],
  climates: ["temperate", "arctic"],
  recipe: { seed: "", width: 64, height: 64, land: 50, ruggedness: 50, forest: 50, climate: "temperate" },
  showcases: [{ id: "harbour", name: "Harbour town" }],
};

const tool = (name: Tool, ...keys: string[]): BoardBinding => ({ control: { type: "tool", tool: name }, keys });
const action = (name: BoardAction, ...keys: string[]): BoardBinding => ({
  control: { type: "action", action: name },
  keys,
});

const boardBindings: BoardBinding[] = [
  tool("brush", "KeyB"),
  tool("ruler", "Digit1"),
  action("undo", "Control+KeyZ"),
  action("redo", "Control+KeyY", "Control+Shift+KeyZ"),
  action("cancel", "Escape"),
  { control: { type: "press" }, keys: ["Enter", "NumpadEnter"] },
  { control: { type: "point" }, keys: ["AltLeft", "AltRight"] },
];

export const editor: EditorView = {
  role: "gameMaster",
  tools: Object.keys(TOOL_ICONS) as Tool[],
  tool: "play",
  tile: "grass",
  turns: 0,
  scatter: ["oak", "bush"],
  density: 25,
  outline: false,
  stack: false,
  fogShape: "brush",
  piece: null,
  areaName: null,
  brushSize: null,
  slice: null,
  sliceRange: [0, 9],
  grid: false,
  viewAsPlayer: false,
  canUndo: true,
  canRedo: false,
  selection: null,
  canPaste: false,
  isPasting: false,
  selectedPiece: null,
  selectedArea: null,
  canCancel: false,
  cursor: null,
};

export const knight: PieceView = {
  id: "k",
  name: "Sir Brine",
  portrait: { type: "figure", id: "knight" },
  size: 1,
  colour: 1,
  owners: [tern.id],
  health: { now: 7, most: 12 },
  statuses: ["blessed"],
  initiative: 14,
  hidden: false,
  fogged: false,
  mayChange: true,
};

export const goblin: PieceView = {
  ...knight,
  id: "g",
  name: "Goblin",
  portrait: { type: "figure", id: "goblin" },
  colour: 0,
  owners: [],
  health: null,
  statuses: [],
  initiative: null,
};

export const table: TableView = {
  board: "b",
  name: "Harbour town",
  width: 64,
  height: 64,
  backdrop: "sea",
  private: false,
  gameMaster: true,
  gameMasterPresent: true,
  ownColour: 0,
  hasFog: true,
  allBuild: false,
  showsAvatars: true,
  players: [
    { id: puffin.id, name: puffin.name, present: true, gameMaster: true, builder: false },
    { id: tern.id, name: tern.name, present: true, gameMaster: false, builder: false },
    { id: "old", name: "Old phone", present: false, gameMaster: false, builder: false },
  ],
  round: 2,
  turns: [
    { piece: null, name: "Rising tide", initiative: 20, current: false },
    { piece: knight.id, name: knight.name, initiative: 14, current: true },
  ],
  mayStepTurns: true,
};

const quay = { name: "The quay", kind: "area" } as const;

export const mastering: ViewModel = {
  ...playing,
  game: { ...game, mode: "tabletop", seed: "" },
  hud: null,
  voyage: null,
  sky: null,
  place: quay,
  places: playing.places.map((group) => ({ ...group, place: quay })),
  catalogue,
  boardBindings,
  campaign: {
    boards: [
      {
        id: table.board,
        name: table.name,
        width: 64,
        height: 64,
        shown: true,
        open: true,
        busy: false,
        deleted: false,
        damage: null,
      },
    ],
  },
  table,
  editor,
  pieces: [knight, goblin],
  areas: [{ place: 0, name: quay.name, rect: { x: 10, y: 20, width: 8, height: 5 } }],
  notes: { board: "", own: "" },
};

export const seated: ViewModel = {
  ...mastering,
  campaign: null,
  table: { ...table, gameMaster: false },
  editor: { ...editor, role: "player", tools: ["play", "piece", "ruler", "circle", "cone", "ping"] },
  pieces: [knight, { ...goblin, mayChange: false }],
  notes: { board: null, own: "" },
};

/** The game master's view, with the editor in some state. */
export function editing(changes: Partial<EditorView>): ViewModel {
  return { ...mastering, editor: { ...editor, ...changes } };
}

export const advantage: Roll = {
  terms: [
    {
      text: "2d20kh1",
      negative: false,
      dice: [
        { value: 20, kept: true },
        { value: 4, kept: false },
      ],
    },
    { text: "3", negative: true, dice: [] },
  ],
  total: 17,
};
