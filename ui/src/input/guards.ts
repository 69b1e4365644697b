// Stops the web view from acting like a browser.

import { listen } from "./listen";
import { isTextField } from "./targets";

/** Reload, find, print, open, save, source, history, downloads, zoom, back and forward. */
const BROWSER_CHORDS = new Set("rfgposujl+=-_0[]");
const BROWSER_KEYS = new Set([
  "F3",
  "F5",
  "F7",
  "BrowserBack",
  "BrowserForward",
  "BrowserRefresh",
  "BrowserSearch",
  "BrowserHome",
]);
const HISTORY_KEYS = new Set(["ArrowLeft", "ArrowRight", "Home"]);
const HISTORY_BUTTONS = new Set([3, 4]);

/** Browsers match a shortcut by its character, or by its place where that is not Latin. */
function shortcutLetter({ key, code }: KeyboardEvent): string {
  const isAscii = /^[ -~]+$/.test(key);
  return (isAscii ? key : code.replace("Key", "")).toLowerCase();
}

function isBrowserShortcut(event: KeyboardEvent): boolean {
  if (BROWSER_KEYS.has(event.key)) return true;
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  const command = (event.ctrlKey && !event.altKey) || event.metaKey;
  if (command && BROWSER_CHORDS.has(shortcutLetter(event))) return true;
  if (isTextField(event.target)) return false;
  return (
    event.key === "Backspace" ||
    (command && shortcutLetter(event) === "a") ||
    ((event.altKey || event.metaKey) && HISTORY_KEYS.has(event.key))
  );
}

function preventIf<E extends Event>(applies: (event: E) => boolean) {
  return (event: E) => {
    if (applies(event)) event.preventDefault();
  };
}

const outsideFields = preventIf((event) => !isTextField(event.target));
const historyButtons = preventIf<MouseEvent>((event) => HISTORY_BUTTONS.has(event.button));

export function guardAgainstBrowser(): () => void {
  return listen(
    window,
    {
      keydown: preventIf(isBrowserShortcut),
      wheel: preventIf<WheelEvent>((event) => event.ctrlKey),
      contextmenu: outsideFields,
      dragstart: outsideFields,
      // A file dropped on the page would replace it.
      dragover: outsideFields,
      drop: outsideFields,
      mousedown: historyButtons,
      mouseup: historyButtons,
      auxclick: historyButtons,
    },
    { capture: true },
  );
}
