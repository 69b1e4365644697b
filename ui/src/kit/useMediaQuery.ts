// Follows a media query, for what a style sheet cannot decide.

import { useCallback, useSyncExternalStore } from "react";
import { listen } from "../input/listen";

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback((change: () => void) => listen(matchMedia(query), { change }), [query]);
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}
