// Between places on the chart and pixels in the frame that shows it.

import type { ChartPoint, Way } from "../api/generated";

export interface Pixel {
  x: number;
  y: number;
}

export interface Sight {
  centre: ChartPoint;
  /** Pixels to a unit. */
  zoom: number;
  width: number;
  height: number;
}

export function toPixel({ centre, zoom, width, height }: Sight, { x, y }: ChartPoint): Pixel {
  return { x: Math.round(width / 2 + (x - centre.x) * zoom), y: Math.round(height / 2 + (y - centre.y) * zoom) };
}

export function toPoint({ centre, zoom, width, height }: Sight, { x, y }: Pixel): ChartPoint {
  return { x: centre.x + (x - width / 2) / zoom, y: centre.y + (y - height / 2) / zoom };
}

/** The centre that puts a place under a pixel. */
export function centreFor(sight: Sight, place: ChartPoint, under: Pixel): ChartPoint {
  const offset = toPoint({ ...sight, centre: { x: 0, y: 0 } }, under);
  return { x: place.x - offset.x, y: place.y - offset.y };
}

export function apart(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function wayBetween(from: ChartPoint, to: ChartPoint): Way {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return {
    bearing: Math.round((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360,
    // A tile is a diamond, 2 units wide and 1 high.
    tiles: Math.round(Math.hypot(y + x / 2, y - x / 2)),
  };
}
