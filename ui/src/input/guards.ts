// Stops the web view from acting like a browser.

import { listen } from "./listen";
import { isCommand, isTextField, shortcutLetter } from "./targets";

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

function isBrowserShortcut(event: KeyboardEvent): boolean {
  if (BROWSER_KEYS.has(event.key)) return true;
  const command = isCommand(event);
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
