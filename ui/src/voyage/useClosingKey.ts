// Lets the key that opened a dialog close it again.

import { useEffect, useEffectEvent } from "react";
import { useClient } from "../api/hooks";
import { interpret } from "../input/keymap";
import { listen } from "../input/listen";
import { isTextField } from "../input/targets";

export function useClosingKey(action: string, onClose: () => void) {
  const client = useClient();
  const close = useEffectEvent(onClose);
  useEffect(
    () =>
      listen(window, {
        keydown(event) {
          if (event.repeat || event.defaultPrevented || isTextField(event.target)) return;
          if (interpret(event, client.state).action === action) close();
        },
        padaction({ detail }) {
          if (detail === action) close();
        },
      }),
    [client, action],
  );
}
