// What a gamepad's buttons do on a voyage.

import type { Action } from "../api/generated";
import type { PadButton } from "./reader";

type PageAction = `page.${"chart" | "journal" | "build" | "menu"}`;
/** `browse` moves on to the HUD's own buttons. */
export type Use = Action | PageAction | "browse";

/** In the order that help lists them. The first for each use is the one that prompts show. */
export const LAYOUT: readonly [PadButton, Use][] = [
  ["a", "interact"],
  ["b", "boardOrLand"],
  ["x", "fire"],
  ["rt", "fire"],
  ["lb", "firePort"],
  ["rb", "fireStarboard"],
  ["view", "page.chart"],
  ["y", "page.journal"],
  ["left", "page.build"],
  ["right", "browse"],
  ["up", "zoomIn"],
  ["down", "zoomOut"],
  ["start", "page.menu"],
];

export function buttonFor(wanted: string): PadButton | undefined {
  return LAYOUT.find(([, use]) => use === wanted)?.[0];
}

export function isPageAction(use: Use | undefined): use is PageAction {
  return use?.startsWith("page.") === true;
}
