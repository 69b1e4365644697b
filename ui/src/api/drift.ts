// The figures that change with every blow of a fight. Repainting for each would hold up the player's keys.

import type { ViewModel } from "./generated";

/** How long the page may be behind on them. */
export const DRIFT_MS = 250;

const DRIFTING = new Set(["hitPoints", "strength", "units", "task"]);

function essence(part: unknown): string {
  return JSON.stringify(part, (name, value: unknown) => (DRIFTING.has(name) ? undefined : value));
}

/** Whether two views differ in nothing but those. */
export function onlyDrifted(before: ViewModel, after: ViewModel): boolean {
  return (Object.keys(after) as (keyof ViewModel)[]).every(
    (part) =>
      before[part] === after[part] ||
      ((part === "contest" || part === "orders") && essence(before[part]) === essence(after[part])),
  );
}
