// Shares the keyboard between the game and the controls that lie over it.

import type { InputEvent, ViewModel } from "../api/generated";
import { interpret, isPageAction } from "./keymap";
import { listen } from "./listen";
import { isChord, isCommand, keepsKeys } from "./targets";

const ACTIVATION_KEYS = new Set(["Space", "Enter", "NumpadEnter"]);
const STEERING_KEY = /^(Arrow|Page|Home$|End$)/;
const STEERED_CONTROLS = "[role=toolbar], [role=radiogroup], [role=listbox], [type=range]";
/** These may be the start of Shift+Tab or Alt+Tab. */
const MODIFIERS = new Set(["Shift", "Alt"]);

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

/**
 * Forwards keys until the returned function is called, which lets go of everything. The page's
 * own keys never go, and chords only if they are bound.
 */
export function forwardKeyboard(send: (event: InputEvent) => void, view: () => ViewModel): () => void {
  /** The name that each key went down by. */
  const held = new Map<string, string>();
  tabbed = false;

  function releaseAll() {
    held.clear();
    send({ type: "blur" });
  }

  function keydown(event: KeyboardEvent) {
    const { code } = event;
    // A gamepad works the controls through keys that have no code.
    if (code === "") return;
    if (code === "Tab") {
      tabbed = true;
      return;
    }
    // macOS reports no key-ups while Command is down.
    if (event.key === "Meta") releaseAll();
    if (keepsKeys(event.target) || pressesControl(event) || steersControl(event)) return;
    const { key: name, action } = interpret(event, view());
    if (name === null || (action === undefined ? isChord(event) : isPageAction(action))) return;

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
    held.set(code, name);
    send({ type: "key", code: name, down: true });
  }

  const stopListening = listen(
    window,
    {
      keydown,
      keyup({ code }) {
        const name = held.get(code);
        held.delete(code);
        if (name !== undefined) send({ type: "key", code: name, down: false });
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
