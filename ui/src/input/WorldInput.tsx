// The clear sheet under the HUD. While it is there, the game gets all that no control took.

import { useEffect, useEffectEvent, useRef } from "react";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { InputBatcher } from "./batcher";
import { forwardKeyboard } from "./keyboard";
import { forwardPointers } from "./pointers";

interface WorldInputProps {
  /** Whether the game wants to know where a mouse is with no button held. */
  hovers?: boolean;
  /** The chords and the page's own keys that the game wants just now. */
  claimed?: readonly string[];
}

export function WorldInput({ hovers = false, claimed = [] }: WorldInputProps) {
  const t = useText();
  const { input } = useClient();
  const world = useRef<HTMLDivElement>(null);
  const claims = useEffectEvent((name: string) => claimed.includes(name));

  useEffect(() => {
    if (!world.current) return undefined;
    const batcher = new InputBatcher(input);
    const send = batcher.push.bind(batcher);
    const stopPointers = forwardPointers(world.current, send, hovers);
    const stopKeyboard = forwardKeyboard(send, (name) => claims(name));
    return () => {
      stopPointers();
      stopKeyboard();
    };
  }, [input, hovers]);

  return <div ref={world} className="world" role="application" aria-label={t("world")} />;
}
