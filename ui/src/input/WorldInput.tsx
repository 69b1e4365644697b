// The clear sheet under the HUD. While it is there, the game gets all that no control took.

import { useEffect, useRef } from "react";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { InputBatcher } from "./batcher";
import { forwardKeyboard } from "./keyboard";
import { forwardPointers } from "./pointers";

interface WorldInputProps {
  /** Whether the game wants to know where a mouse is with no button held. */
  hovers?: boolean;
}

export function WorldInput({ hovers = false }: WorldInputProps) {
  const t = useText();
  const client = useClient();
  const world = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!world.current) return undefined;
    const batcher = new InputBatcher(client.input);
    const send = batcher.push.bind(batcher);
    const stopPointers = forwardPointers(world.current, send, hovers);
    const stopKeyboard = forwardKeyboard(send, () => client.state);
    return () => {
      stopPointers();
      stopKeyboard();
    };
  }, [client, hovers]);

  return <div ref={world} className="world" role="application" aria-label={t("world")} />;
}
