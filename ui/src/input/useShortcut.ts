// Runs one of the page's own keyboard shortcuts.

import { useEffect, useEffectEvent } from "react";
import { PAGE_KEYS } from "./bindings";
import { listen } from "./listen";
import { isChord } from "./targets";

export function useShortcut(name: keyof typeof PAGE_KEYS, action: () => void, enabled = true) {
  const run = useEffectEvent(action);

  useEffect(() => {
    if (!enabled) return undefined;
    const codes: readonly string[] = PAGE_KEYS[name];
    return listen(
      window,
      {
        keydown(event) {
          if (!codes.includes(event.code) || isChord(event)) return;
          event.preventDefault();
          event.stopPropagation();
          if (!event.repeat) run();
        },
      },
      { capture: true },
    );
  }, [name, enabled]);
}
