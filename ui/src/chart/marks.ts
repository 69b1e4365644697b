// How each kind of mark is drawn, which one a press means, and whose names there is room for.

import type { ChartMark, MarkKind } from "../api/generated";
import type { IconName } from "../kit/icons";
import { apart, toPixel, type Pixel, type Sight } from "./geometry";

/** The most important first. Those with `art` show that picture on the chart, and the icon in lists. */
export const MARKS: Record<MarkKind, { icon: IconName; art?: string }> = {
  player: { icon: "ship" },
  harbour: { icon: "anchor", art: "site/harbour" },
  treasure: { icon: "scroll", art: "item/map" },
  pin: { icon: "pin" },
  claim: { icon: "flag" },
  fort: { icon: "tower", art: "site/fort" },
  job: { icon: "target" },
  "fallen-fort": { icon: "tower", art: "site/fort" },
  lighthouse: { icon: "lighthouse", art: "site/lighthouse" },
  wreck: { icon: "wreck", art: "site/wreck" },
  ruin: { icon: "ruin", art: "site/ruin" },
  sea: { icon: "waves" },
  island: { icon: "island" },
};

const RANKS = Object.keys(MARKS);
/** Half a fingertip. */
const REACH_PIXELS = 26;
/** A name's size, roughly, in ems of the page. */
const LETTER_WIDTH = 0.47;
const LINE_HEIGHT = 1;
const SYMBOL_SIDE = 1.75;

export interface PlacedMark extends ChartMark {
  pixel: Pixel;
  isNamed: boolean;
}

export function isOnlyName(kind: MarkKind): boolean {
  return kind === "island" || kind === "sea";
}

interface Box extends Pixel {
  width: number;
  height: number;
}

function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/** Those in the frame, the most important first. A name that would cover something that matters more is left off. */
export function place(marks: ChartMark[], sight: Sight, em: number): PlacedMark[] {
  const frame = { x: sight.width / 2, y: sight.height / 2, width: sight.width, height: sight.height };
  const side = SYMBOL_SIDE * em;
  const taken: Box[] = [];
  return [...marks]
    .sort((a, b) => RANKS.indexOf(a.kind) - RANKS.indexOf(b.kind))
    .flatMap((mark) => {
      const pixel = toPixel(sight, mark.at);
      const symbol = { ...pixel, width: side, height: side };
      // A player's name stands above them, clear of that of the harbour that they may be in.
      const drop = mark.kind === "sea" ? 0 : ((mark.kind === "player" ? -1 : 1) * (side + LINE_HEIGHT * em)) / 2;
      const letter = LETTER_WIDTH * em * (mark.kind === "sea" ? 2 : 1);
      const name = { x: pixel.x, y: pixel.y + drop, width: mark.name.length * letter, height: LINE_HEIGHT * em };
      if (!overlap(frame, symbol) && !overlap(frame, name)) return [];
      const isNamed = !taken.some((box) => overlap(box, name));
      if (isNamed) taken.push(name);
      if (!isOnlyName(mark.kind)) taken.push(symbol);
      return isNamed || !isOnlyName(mark.kind) ? [{ ...mark, pixel, isNamed }] : [];
    });
}

/** The player's own mark and a sea's name are no places to go to. */
export function isDestination({ kind, yours }: ChartMark): boolean {
  return kind !== "sea" && !(kind === "player" && yours);
}

export function markAt(marks: PlacedMark[], at: Pixel): PlacedMark | undefined {
  return marks
    .filter((mark) => isDestination(mark) && apart(mark.pixel, at) <= REACH_PIXELS)
    .sort((a, b) => apart(a.pixel, at) - apart(b.pixel, at))[0];
}
