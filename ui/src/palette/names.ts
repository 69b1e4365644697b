// What tiles are called, and what else a search finds them by.

import { useLocalization } from "@fluent/react";
import { useView } from "../api/hooks";

export function useTileWords(): (tile: string) => { name: string; words: string } | null {
  const { l10n } = useLocalization();
  return (tile) => {
    const id = `tile-${tile}`;
    const bundle = l10n.getBundle(id);
    if (!bundle) return null;
    return { name: l10n.getString(id), words: bundle.formatPattern(bundle.getMessage(id)?.attributes.words ?? "") };
  };
}

/** For a built-in tile, or one of the board's own. */
export function useTileName(): (tile: string) => string {
  const wordsOf = useTileWords();
  const own = useView("ownTiles").tiles;
  return (tile) => wordsOf(tile)?.name ?? own.find(({ id }) => id === tile)?.name ?? tile;
}
