// How large a picture of a board comes out, to show before it is drawn.

import type { PngOptions } from "../api/generated";
import type { Size } from "../campaign/Fields";

/** Pixels of the art: across a square from above, and along each edge of an isometric tile. */
const SQUARE = 16;
const EDGE = { across: 16, down: 8 };
const MARGIN = 16;

/** Exact from above. Hills and towers near the far corner make an isometric picture a little taller. */
export function posterSize(board: Size, { area, scale, topDown }: PngOptions): Size {
  const { width, height } = area ?? board;
  const edges = width + height;
  const [across, down] = topDown
    ? [width * SQUARE, height * SQUARE]
    : [edges * EDGE.across + 2 * MARGIN, edges * EDGE.down + 2 * MARGIN];
  return { width: Math.ceil(across * scale), height: Math.ceil(down * scale) };
}
