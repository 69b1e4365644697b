// Runs one of the page's own keyboard shortcuts.

import { useEffect, useEffectEvent } from "react";
import { useClient } from "../api/hooks";
import { topLayer } from "../gamepad/focus";
import { pressesControl } from "./keyboard";
import { interpret } from "./keymap";
import { listen } from "./listen";
import { keepsKeys } from "./targets";

/** These type nothing, so they work wherever the focus is. */
const FUNCTION_KEY = /^F\d+$/;

/** `action` is its name in the key map. */
export function useShortcut(action: `${"page" | "replay"}.${string}`, onPress: () => void, enabled = true) {
  const client = useClient();
  const run = useEffectEvent(onPress);

  useEffect(() => {
    if (!enabled) return undefined;
    return listen(
      window,
      {
        keydown(event) {
          if (interpret(event, client.state).action !== action || pressesControl(event)) return;
          if (keepsKeys(event.target) && !FUNCTION_KEY.test(event.code)) return;
          if (document.querySelector("[data-records-key]")) return;
          event.preventDefault();
          event.stopPropagation();
          if (!event.repeat) run();
        },
        padaction({ detail }) {
          if (detail === action && !topLayer()) run();
        },
      },
      { capture: true },
    );
  }, [client, action, enabled]);
}
