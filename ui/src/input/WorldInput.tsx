// The clear sheet under the HUD. While it is there, the game gets all that no control took.

import { useEffect, useRef } from "react";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { InputBatcher } from "./batcher";
import { forwardKeyboard } from "./keyboard";
import { forwardPointers } from "./pointers";

export function WorldInput() {
  const t = useText();
  const { input } = useClient();
  const world = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!world.current) return undefined;
    const batcher = new InputBatcher(input);
    const send = batcher.push.bind(batcher);
    const stopPointers = forwardPointers(world.current, send);
    const stopKeyboard = forwardKeyboard(send);
    return () => {
      stopPointers();
      stopKeyboard();
    };
  }, [input]);

  return <div ref={world} className="world" role="application" aria-label={t("world")} />;
}
