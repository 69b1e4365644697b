// Shares the keyboard between the game and the controls that lie over it.

import type { Action, InputEvent } from "../api/generated";
import { PAGE_KEYS } from "./bindings";
import { listen } from "./listen";
import { isChord, isCommand, keepsKeys, shortcutLetter } from "./targets";

const pageKeys = new Set<string>(Object.values(PAGE_KEYS).flat());
const ACTIVATION_KEYS = new Set(["Space", "Enter", "NumpadEnter"]);
const STEERING_KEY = /^(Arrow|Page|Home$|End$)/;
const STEERED_CONTROLS = "[role=toolbar], [role=radiogroup], [role=listbox], [type=range]";
/** These may be the start of Shift+Tab or Alt+Tab. */
const MODIFIERS = new Set(["Shift", "Alt"]);

/** These go by what they type, since layouts put them in different places. */
export const ACTIONS_BY_CHARACTER: Partial<Record<string, Action>> = { "+": "zoomIn", "-": "zoomOut" };

function focusedControl(): HTMLElement | null {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused !== document.body ? focused : null;
}

/** Focus also lands on a control after a click or a closed dialog. Only Tab asks for it. */
let tabbed = false;

/** Whether the key presses a control that the player tabbed to. */
export function pressesControl({ code }: KeyboardEvent): boolean {
  return tabbed && ACTIVATION_KEYS.has(code) && focusedControl() !== null;
}

/** Whether the key moves within a control that the player tabbed to. */
function steersControl({ code }: KeyboardEvent): boolean {
  return tabbed && STEERING_KEY.test(code) && Boolean(focusedControl()?.closest(STEERED_CONTROLS));
}

/** The key as the game's bindings name it. Null for a chord that none could name. */
function nameOf(event: KeyboardEvent): string | null {
  if (isCommand(event)) return `Control+${event.shiftKey ? "Shift+" : ""}Key${shortcutLetter(event).toUpperCase()}`;
  return isChord(event) && event.key !== "Alt" ? null : event.code;
}

/**
 * Forwards keys until the returned function is called, which lets go of everything. Chords and
 * the page's own keys go only while the game `claims` them.
 */
export function forwardKeyboard(send: (event: InputEvent) => void, claims: (name: string) => boolean): () => void {
  const held = new Set<string>();
  tabbed = false;

  function releaseAll() {
    held.clear();
    send({ type: "blur" });
  }

  function keydown(event: KeyboardEvent) {
    const { code } = event;
    if (code === "Tab") {
      tabbed = true;
      return;
    }
    // macOS reports no key-ups while Command is down.
    if (event.key === "Meta") releaseAll();
    if (keepsKeys(event.target) || pressesControl(event) || steersControl(event)) return;
    const name = nameOf(event);
    const action = ACTIONS_BY_CHARACTER[event.key];
    const isReserved = isChord(event) || (pageKeys.has(code) && !action);
    if (name === null || (isReserved && !claims(name))) return;

    if (!MODIFIERS.has(event.key)) {
      tabbed = false;
      focusedControl()?.blur();
      event.preventDefault();
      event.stopPropagation();
    }
    if (isCommand(event)) {
      // A chord repeats, and has no release.
      send({ type: "key", code: name, down: true });
      return;
    }
    if (event.repeat) return;
    if (action) {
      send({ type: "action", action });
      return;
    }
    held.add(code);
    send({ type: "key", code, down: true });
  }

  const stopListening = listen(
    window,
    {
      keydown,
      keyup({ code }) {
        if (held.delete(code)) send({ type: "key", code, down: false });
      },
      pointerdown() {
        tabbed = false;
      },
      focusin({ target }) {
        if (held.size > 0 && keepsKeys(target)) releaseAll();
      },
      blur({ target }) {
        if (!(target instanceof Node)) releaseAll();
      },
      visibilitychange() {
        if (document.hidden) releaseAll();
      },
    },
    { capture: true },
  );

  return () => {
    stopListening();
    releaseAll();
  };
}
