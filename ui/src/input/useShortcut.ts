// Runs one of the page's own keyboard shortcuts.

import { useEffect, useEffectEvent } from "react";
import { PAGE_KEYS } from "./bindings";
import { ACTIONS_BY_CHARACTER, pressesControl } from "./keyboard";
import { listen } from "./listen";
import { isChord, keepsKeys } from "./targets";

/** These type nothing, so they work wherever the focus is. */
const FUNCTION_KEY = /^F\d+$/;

export function useShortcut(name: keyof typeof PAGE_KEYS, action: () => void, enabled = true) {
  const run = useEffectEvent(action);

  useEffect(() => {
    if (!enabled) return undefined;
    const codes: readonly string[] = PAGE_KEYS[name];
    return listen(
      window,
      {
        keydown(event) {
          if (!codes.includes(event.code) || isChord(event) || pressesControl(event)) return;
          if (event.key in ACTIONS_BY_CHARACTER) return;
          if (keepsKeys(event.target) && !FUNCTION_KEY.test(event.code)) return;
          event.preventDefault();
          event.stopPropagation();
          if (!event.repeat) run();
        },
      },
      { capture: true },
    );
  }, [name, enabled]);
}
