// The keys, by `KeyboardEvent.code`, as the game says they are bound.

import type { Control } from "../api/generated";
import { useView } from "../api/hooks";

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
