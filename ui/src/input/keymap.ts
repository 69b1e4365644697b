// Who a key belongs to just now, by the key map that the game publishes.

import type { KeyContext, ViewModel } from "../api/generated";
import { useView } from "../api/hooks";
import { isChord, isCommand, shortcutLetter } from "./targets";

/** These go by what they type, since layouts put them in different places. */
const CODES_BY_CHARACTER: Partial<Record<string, string>> = { "+": "Equal", "-": "Minus" };
/** These are in the same place in every layout. */
const NUMBER_KEY = /^(Digit|Numpad)/;

/** The key as the key map names it. Null for a chord that it has no name for. */
export function keyName(event: KeyboardEvent, isBound: (code: string) => boolean): string | null {
  const { code, key, shiftKey } = event;
  if (isCommand(event)) {
    const letter = shortcutLetter(event).toUpperCase();
    return `Control+${shiftKey ? "Shift+" : ""}${/^[A-Z]$/.test(letter) ? `Key${letter}` : code}`;
  }
  if (isChord(event) && key !== "Alt") return null;
  return NUMBER_KEY.test(code) && isBound(code) ? code : (CODES_BY_CHARACTER[key] ?? code);
}

/** Null outside a game. */
export function contextOf({ screen, game, editor, orders }: ViewModel): KeyContext | null {
  if (screen === "watching") return "watching";
  if (screen === "lesson") return "battle";
  if (screen !== "playing") return null;
  if (game?.mode === "battle") return orders && orders.side !== null ? "battle" : "watching";
  return editor ? "board" : "explore";
}

/** The page acts on these, and the game on all others. */
export function isPageAction(action: string): boolean {
  return /^(page|replay)\./.test(action);
}

/** What a press comes to: the key's name, and the first action that has a use for it. */
export function interpret(event: KeyboardEvent, view: ViewModel): { key: string | null; action?: string } {
  const { keys, editor, orders } = view;
  const context = contextOf(view);
  const isIdle: Partial<Record<string, boolean>> = {
    "board.cancel": !editor?.canCancel,
    "board.press": !editor?.cursor,
    "battle.cancel": !orders?.canCancel,
    "battle.press": !orders?.cursor,
  };
  const live = keys.filter(({ action, contexts }) =>
    context ? contexts.includes(context) && !isIdle[action] : action === "page.fullscreen",
  );
  const ownerOf = (name: string) => live.find((binding) => binding.keys.includes(name))?.action;
  const key = keyName(event, (code) => ownerOf(code) !== undefined);
  return { key, action: key === null ? undefined : ownerOf(key) };
}

/** Looks up the keys of an action, such as `page.chat`, the main one first. */
export function useKeys(): (action: string) => string[] {
  const keys = useView("keys");
  return (wanted) => keys.find(({ action }) => action === wanted)?.keys ?? [];
}
