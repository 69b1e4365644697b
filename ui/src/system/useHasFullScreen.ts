// Whether the player can have the full screen. An iPhone's browser gives it to no page.

import { useView } from "../api/hooks";

export function useHasFullScreen(): boolean {
  return useView("capabilities").platform !== "browser" || document.fullscreenEnabled;
}
