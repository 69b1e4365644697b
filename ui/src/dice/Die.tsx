// A die in the shape of its kind, with a number on it.

import type { CSSProperties, ReactNode } from "react";

/** Each kind's outline and the face that is turned up, on a grid of 16. */
const SHAPES: Partial<Record<number, [outline: string, face: string]>> = {
  4: ["8,0 16,15 0,15", "8,2 14,13 2,13"],
  6: ["2,1 14,1 15,2 15,14 14,15 2,15 1,14 1,2", "2,2 14,2 14,13 2,13"],
  8: ["8,0 16,8 8,16 0,8", "8,1 15,8 12,11 4,11 1,8"],
  10: ["8,0 16,7 16,10 8,16 0,10 0,7", "8,1 14,10 8,14 2,10"],
  12: ["8,0 16,6 13,16 3,16 0,6", "8,2 14,6 12,13 4,13 2,6"],
  20: ["8,0 15,4 15,12 8,16 1,12 1,4", "8,1 15,12 1,12"],
};
const ROUND: [string, string] = ["5,0 11,0 16,5 16,11 11,16 5,16 0,11 0,5", "5,2 11,2 14,5 14,10 11,13 5,13 2,10 2,5"];

interface DieProps {
  sides: number;
  /** The highest or the lowest that it could show, or not counted. */
  luck?: "best" | "worst" | "dropped";
  style?: CSSProperties;
  children: ReactNode;
}

export function Die({ sides, luck, style, children }: DieProps) {
  const [outline, face] = SHAPES[sides] ?? ROUND;
  return (
    <span className="die" data-sides={sides} data-luck={luck} style={style}>
      <svg viewBox="-1 -1 18 18" shapeRendering="crispEdges" aria-hidden>
        <polygon points={outline} />
        <polygon points={face} />
      </svg>
      <span>{children}</span>
    </span>
  );
}
