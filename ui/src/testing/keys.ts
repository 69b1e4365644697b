// Enough of the usual key map for tests.

import type { KeyContext, KeyView } from "../api/generated";

const EVERYWHERE: KeyContext[] = ["explore", "board", "battle", "watching"];
const HELD = /\.(up|point|press|queue|order|scroll-\w+)$/;

/** `table` has each action's keys, with spaces between them. */
function section(name: string, contexts: KeyContext[], table: Record<string, string>): KeyView[] {
  return Object.entries(table).map(([own, keys]) => {
    const action = `${name}.${own}`;
    return { action, keys: keys.split(" "), contexts, held: HELD.test(action), changed: false, conflicts: [] };
  });
}

export const keys: KeyView[] = [
  ...section("explore", ["explore"], { up: "KeyW ArrowUp", interact: "KeyE KeyF", "zoom-in": "Equal NumpadAdd" }),
  ...section("board", ["board"], {
    press: "Enter NumpadEnter",
    point: "AltLeft AltRight",
    "tool-brush": "KeyB",
    undo: "Control+KeyZ",
    redo: "Control+KeyY Control+Shift+KeyZ",
    cancel: "Escape",
  }),
  ...section("battle", ["battle", "watching"], {
    "scroll-up": "ArrowUp",
    "scroll-left": "ArrowLeft",
    "scroll-down": "ArrowDown",
    "scroll-right": "ArrowRight",
    "zoom-in": "Equal NumpadAdd",
    "zoom-out": "Minus NumpadSubtract",
    fit: "End",
    cursor: "KeyC",
    press: "Enter NumpadEnter",
    queue: "ShiftLeft ShiftRight",
    cancel: "Escape",
    "recall-1": "Digit1",
    "recall-6": "Digit6",
    "assign-1": "Control+Digit1",
    "reinforce-1": "Control+Shift+Digit1",
  }),
  ...section("battle", ["battle"], {
    centre: "Space Home",
    "select-army": "KeyF Control+KeyA",
    "next-kind": "KeyT",
    order: "KeyV",
    move: "KeyM",
    "attack-move": "KeyA",
    patrol: "KeyZ",
    "attack-ground": "KeyG",
    stop: "KeyS",
    hold: "KeyD",
    delete: "Delete",
    "queue-switch": "KeyX",
    line: "KeyQ",
    box: "KeyW",
    spread: "KeyE",
    split: "KeyR",
  }),
  ...section("replay", ["watching"], {
    pause: "Space",
    slower: "BracketLeft",
    faster: "BracketRight",
    back: "Comma",
    forward: "Period",
  }),
  ...section("page", EVERYWHERE, {
    menu: "Escape",
    help: "KeyH F1",
    picture: "KeyP",
    fullscreen: "F11",
    chat: "Enter NumpadEnter",
    admit: "KeyY",
    decline: "KeyN",
  }),
  ...section("page", ["explore"], { chart: "KeyM", journal: "KeyJ", build: "KeyB" }),
  ...section("page", ["battle"], { pause: "F3 Pause" }),
  ...section("page", ["board"], {
    search: "Slash",
    tiles: "F2",
    pieces: "F3",
    turns: "F4",
    dice: "F5",
    notes: "F6",
    table: "F7",
    boards: "F8",
  }),
];

export function rebound(changes: Record<string, Partial<KeyView>>): KeyView[] {
  return keys.map((usual) => (usual.action in changes ? { ...usual, changed: true, ...changes[usual.action] } : usual));
}
