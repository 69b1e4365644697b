// The geometry of a grid laid over a battle map. All lengths are in the picture's pixels.

import type { PictureUse } from "../api/generated";
import type { Size } from "../campaign/Fields";

type BattleMap = Extract<PictureUse, { type: "battleMap" }>;

/** A grid held by two of its crossings: a pin at `x` and `y`, and a corner `span` squares down and to the right. */
export interface Grid {
  x: number;
  y: number;
  cell: number;
  span: number;
}

export type Adjustment = (grid: Grid, by: { x: number; y: number }, picture: Size) => Grid;

/** A square is never smaller than a pixel. */
export const LEAST_CELL = 1;
/** Where the pin and the corner start, in parts of the picture's shorter side. */
const PIN_AT = 0.15;
const REACH = 0.55;

const within = (least: number, value: number, most: number) => Math.max(least, Math.min(most, value));

/** Puts both handles well inside the picture. With no grid to go by, it is all one square. */
export function placeGrid(map: Omit<BattleMap, "type"> | null, { width, height }: Size): Grid {
  const shorter = Math.min(width, height);
  const { cell, offsetX, offsetY } = map ?? { cell: shorter, offsetX: 0, offsetY: 0 };
  const lineNear = (offset: number) => offset + cell * Math.max(0, Math.round((shorter * PIN_AT - offset) / cell));
  return { x: lineNear(offsetX), y: lineNear(offsetY), cell, span: Math.max(1, Math.floor((shorter * REACH) / cell)) };
}

export function battleMapOf({ x, y, cell }: Grid): BattleMap {
  // Rounding can leave a line a hair short of the edge, where it would read as a whole square in.
  const offset = (line: number) => Math.max(0, line - cell * Math.floor(line / cell + 1e-6));
  return { type: "battleMap", cell, offsetX: offset(x), offsetY: offset(y) };
}

export const slide: Adjustment = (grid, by, { width, height }) => ({
  ...grid,
  x: within(0, grid.x + by.x, width),
  y: within(0, grid.y + by.y, height),
});

/** The pin stays, and the corner follows along the diagonal. */
export const stretch: Adjustment = (grid, by, { width, height }) => {
  const reach = Math.min(grid.cell * grid.span + (by.x + by.y) / 2, width - grid.x, height - grid.y);
  return { ...grid, cell: Math.max(LEAST_CELL, reach / grid.span) };
};

/** An SVG path of the lines, or of none when there are more than `most` along a side. */
export function linesOf(grid: Grid, { width, height }: Size, most: number): string {
  const { cell, offsetX, offsetY } = battleMapOf(grid);
  if (Math.max(width, height) / cell > most) return "";
  const along = (offset: number, side: number) =>
    Array.from({ length: Math.floor((side - offset) / cell) + 1 }, (_, line) => offset + line * cell);
  return [
    ...along(offsetX, width).map((x) => `M${x} 0V${height}`),
    ...along(offsetY, height).map((y) => `M0 ${y}H${width}`),
  ].join("");
}
