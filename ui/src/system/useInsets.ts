// Keeps the page clear of notches and of the on-screen keyboard, through the variables in theme.css.

import { useLayoutEffect } from "react";
import { useView } from "../api/hooks";
import { trackScreenKeyboard } from "../input/screenKeyboard";

const SIDES = ["top", "right", "bottom", "left"] as const;

export function useInsets() {
  const { insets } = useView("system");

  useLayoutEffect(() => {
    const { style } = document.documentElement;
    for (const side of SIDES) style.setProperty(`--safe-${side}`, insets && `${insets[side]}px`);
    return trackScreenKeyboard(insets?.keyboard ?? 0);
  }, [insets]);
}
