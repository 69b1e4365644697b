// Each tool's icon, and the shelf of the toolbar that it lies on.

import type { Tool } from "../api/generated";
import type { IconName } from "../kit/icons";

export const TOOL_ICONS: Record<Tool, IconName> = {
  play: "hand",
  piece: "pawn",
  ruler: "ruler",
  circle: "circle",
  cone: "cone",
  ping: "ping",
  brush: "brush",
  line: "line",
  rectangle: "rectangle",
  fill: "bucket",
  scatter: "scatter",
  erase: "eraser",
  raise: "raise",
  lower: "lower",
  flatten: "flatten",
  pick: "pipette",
  select: "select",
  fog: "fog",
  reveal: "sun",
  area: "signpost",
  arrival: "flag",
};

const SHELVES: Record<string, Tool[]> = {
  play: ["play", "piece", "ruler", "circle", "cone", "ping"],
  draw: ["brush", "line", "rectangle", "fill", "scatter", "erase"],
  shape: ["raise", "lower", "flatten", "pick", "select"],
  master: ["fog", "reveal", "area", "arrival"],
};

/** The shelves that hold any of these tools. */
export function shelve(tools: Tool[]): { shelf: string; tools: Tool[] }[] {
  return Object.entries(SHELVES)
    .map(([shelf, all]) => ({ shelf, tools: all.filter((tool) => tools.includes(tool)) }))
    .filter(({ tools }) => tools.length > 0);
}
