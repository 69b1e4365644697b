// Reads and changes the player's settings.

import type { Preference, Settings } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useMediaQuery } from "../kit/useMediaQuery";

export const SYSTEM_REDUCES_MOTION = "(prefers-reduced-motion: reduce)";

export function useSetting<Name extends keyof Settings>(name: Name): [Settings[Name], (to: Settings[Name]) => void] {
  const { request } = useClient();
  function change(value: Settings[Name]) {
    const to: Partial<Settings> = { [name]: value };
    request({ type: "changeSetting", to: to as Preference });
  }
  return [useView("settings")[name], change];
}

export function useReducedMotion(): boolean {
  const { motion } = useView("settings");
  const bySystem = useMediaQuery(SYSTEM_REDUCES_MOTION);
  return motion === "system" ? bySystem : motion === "reduced";
}
