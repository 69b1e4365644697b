// Draws an icon's bitmap as crisp SVG in the current text colour.

import { memo } from "react";
import { ICON_SIZE, icons, type IconName } from "./icons";

/** A path with one rectangle for each run of matching pixels. */
function trace(bitmap: string, run: RegExp): string {
  return bitmap
    .trim()
    .split(/\s+/)
    .flatMap((row, y) =>
      Array.from(row.matchAll(run), ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
    )
    .join("");
}

export const Icon = memo(function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} shapeRendering="crispEdges" aria-hidden>
      <path d={trace(icons[name], /#+/g)} />
      <path d={trace(icons[name], /\++/g)} className="icon-shade" />
    </svg>
  );
});
