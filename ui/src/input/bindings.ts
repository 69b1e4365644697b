// The keys, by `KeyboardEvent.code`: the page's own, and the game's as it says they are bound.

import type { Control } from "../api/generated";
import { useView } from "../api/hooks";

/** The keys that the page keeps for itself. */
export const PAGE_KEYS = {
  menu: ["Escape"],
  help: ["KeyH", "F1"],
  picture: ["KeyP"],
  fullscreen: ["F11"],
  chat: ["Enter", "NumpadEnter"],
  admit: ["KeyY"],
  decline: ["KeyN"],
  search: ["Slash"],
  tiles: ["F2"],
  pieces: ["F3"],
  turns: ["F4"],
  dice: ["F5"],
  notes: ["F6"],
  table: ["F7"],
  boards: ["F8"],
} as const;

/** In the order of W, A, S and D. */
export const MOVES: readonly Control[] = ["up", "left", "down", "right"];

/** Keys that are printed like another, and so need no cap of their own. */
const TWINS: Partial<Record<string, string>> = {
  AltRight: "AltLeft",
  ShiftRight: "ShiftLeft",
  NumpadEnter: "Enter",
  NumpadAdd: "Equal",
  NumpadSubtract: "Minus",
};

/** Each way to work some controls, the main one first: for `MOVES`, the letters and then the arrows. */
export function useKeySets(controls: readonly Control[]): string[][] {
  const bindings = useView("bindings");
  return keySets(controls.map((wanted) => bindings.find(({ control }) => control === wanted)?.keys ?? []));
}

/** The same, from the keys of each control. */
export function keySets(bound: string[][]): string[][] {
  const choices = bound.map((keys) => keys.filter((code) => !keys.includes(TWINS[code] ?? "")));
  const length = Math.max(0, ...choices.map((keys) => keys.length));
  return Array.from({ length }, (_, choice) => choices.flatMap((keys) => keys[choice] ?? []));
}
