// Makes the whole page follow the settings, and tells the game what the system asks for.

import { useEffect, useLayoutEffect } from "react";
import { useClient, useView } from "../api/hooks";
import { useMediaQuery } from "../kit/useMediaQuery";
import { SYSTEM_REDUCES_MOTION, useReducedMotion } from "./useSetting";

export function useAppearance(locale: string) {
  const { request } = useClient();
  const isScaled = useView("settings").uiScale !== 100;
  const isStill = useReducedMotion();
  const reduced = useMediaQuery(SYSTEM_REDUCES_MOTION);

  useEffect(() => request({ type: "systemMotion", reduced }), [request, reduced]);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = locale;
    root.toggleAttribute("data-scaled", isScaled);
    root.toggleAttribute("data-still", isStill);
  }, [locale, isScaled, isStill]);
}
