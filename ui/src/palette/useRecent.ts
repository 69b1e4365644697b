// The tiles that were last in hand, remembered between runs.

import { useState } from "react";
import { recall, remember } from "../kit/memory";

const KEY = "recent-tiles";
/** A row of the palette, or two where it is narrow. */
const KEPT = 12;

function recallRecent(): string[] {
  return recall(KEY)?.split("\n") ?? [];
}

/** The list as it was when the palette opened or the shelf changed, so that nothing moves under the pointer. */
export function useRecent(shelf: string): string[] {
  const [shown, setShown] = useState(() => ({ shelf, tiles: recallRecent() }));
  if (shown.shelf !== shelf) setShown({ shelf, tiles: recallRecent() });

  return shown.tiles;
}

export function noteRecent(tile: string) {
  remember(KEY, [...new Set([tile, ...recallRecent()])].slice(0, KEPT).join("\n"));
}
