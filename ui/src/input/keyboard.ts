// Shares the keyboard between the game and the controls that lie over it.

import type { Action, InputEvent } from "../api/generated";
import { PAGE_KEYS } from "./bindings";
import { listen } from "./listen";
import { isChord, keepsKeys } from "./targets";

const pageKeys = new Set<string>(Object.values(PAGE_KEYS).flat());
const ACTIVATION_KEYS = new Set(["Space", "Enter", "NumpadEnter"]);

/** These go by what they type, since layouts put them in different places. */
const ACTIONS_BY_CHARACTER: Partial<Record<string, Action>> = { "+": "zoomIn", "-": "zoomOut" };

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

/** Forwards keys until the returned function is called, which lets go of everything. */
export function forwardKeyboard(send: (event: InputEvent) => void): () => void {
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
    if (keepsKeys(event.target) || isChord(event) || pageKeys.has(code) || pressesControl(event)) return;

    // Shift may be the start of Shift+Tab.
    if (event.key !== "Shift") {
      tabbed = false;
      focusedControl()?.blur();
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.repeat) return;
    const action = ACTIONS_BY_CHARACTER[event.key];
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
