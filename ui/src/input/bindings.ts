// The keys, by `KeyboardEvent.code`.

/** The keys that the page keeps for itself. */
export const PAGE_KEYS = {
  menu: ["Escape"],
  help: ["KeyH", "F1"],
  picture: ["KeyP"],
  fullscreen: ["F11"],
} as const;

/** The keys that hints and help name. What they do is decided in crates/scene, and a test holds the two together. */
export const GAME_KEYS = {
  move: ["KeyW", "KeyA", "KeyS", "KeyD"],
  run: ["ShiftLeft"],
  interact: ["KeyE"],
  firePort: ["KeyQ"],
  fireStarboard: ["KeyR"],
  fire: ["Space"],
  zoomIn: ["Equal"],
  zoomOut: ["Minus"],
} as const;
