// Whether there is room for every control at once. The style sheets draw the same line.

import { useMediaQuery } from "../kit/useMediaQuery";

export function useIsRoomy(): boolean {
  return useMediaQuery("(min-width: 700px) and (min-height: 600px)");
}
