// Picks an invite out of whatever is pasted on the page.

import { useEffect, useEffectEvent } from "react";
import { listen } from "../input/listen";

/**
 * An invite, or its form for browsers. A link often comes in the middle of a friend's message, so
 * punctuation after it is left out.
 */
const LINK = /(?:skerry:\/\/|https?:\/\/[^\s#]+#join=)\S*[^\s.,;:!?)>"'”’]/i;

export function usePastedInvite(onInvite: (invite: string) => void, enabled: boolean) {
  const accept = useEffectEvent(onInvite);

  useEffect(() => {
    if (!enabled) return undefined;
    return listen(window, {
      paste(event) {
        const link = LINK.exec(event.clipboardData?.getData("text/plain") ?? "");
        if (!link) return;
        event.preventDefault();
        accept(link[0]);
      },
    });
  }, [enabled]);
}
