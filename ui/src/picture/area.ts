// The geometry of the area chosen for a picture. Every result lies within the window.

import type { ScreenRect } from "../api/generated";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Keeps the frame's two handles from covering each other. */
export const MIN_SIDE = 48;

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** A first area, high enough to clear the bar on a short screen. */
export function middleOf({ width, height }: Size): ScreenRect {
  return { x: width / 4, y: height / 4, width: width / 2, height: (height * 3) / 8 };
}

/** Keeps the area's size where it can, and slides it into the window. */
export function fit(area: ScreenRect, window: Size): ScreenRect {
  const width = clamp(area.width, MIN_SIDE, window.width);
  const height = clamp(area.height, MIN_SIDE, window.height);
  return { x: clamp(area.x, 0, window.width - width), y: clamp(area.y, 0, window.height - height), width, height };
}

export function between(from: Point, to: Point, window: Size): ScreenRect {
  const x = clamp(to.x, 0, window.width);
  const y = clamp(to.y, 0, window.height);
  return fit(
    { x: Math.min(from.x, x), y: Math.min(from.y, y), width: Math.abs(x - from.x), height: Math.abs(y - from.y) },
    window,
  );
}

export type Adjustment = (area: ScreenRect, by: Point, window: Size) => ScreenRect;

export const move: Adjustment = (area, by, window) => fit({ ...area, x: area.x + by.x, y: area.y + by.y }, window);

export const moveTopLeft: Adjustment = (area, by) => {
  const right = area.x + area.width;
  const bottom = area.y + area.height;
  const x = clamp(area.x + by.x, 0, right - MIN_SIDE);
  const y = clamp(area.y + by.y, 0, bottom - MIN_SIDE);
  return { x, y, width: right - x, height: bottom - y };
};

export const moveBottomRight: Adjustment = (area, by, window) => ({
  ...area,
  width: clamp(area.width + by.x, MIN_SIDE, window.width - area.x),
  height: clamp(area.height + by.y, MIN_SIDE, window.height - area.y),
});

export function windowSize(): Size {
  return { width: innerWidth, height: innerHeight };
}
