// What tiles are called, and what else a search finds them by.

import { useLocalization } from "@fluent/react";
import { useMemo } from "react";
import { useView } from "../api/hooks";

export interface NamedTile {
  id: string;
  name: string;
  /** Its theme, or `own`. */
  shelf: string;
  words: string;
}

/** The built-in tiles, and then the board's own. */
export function useNamedTiles(): NamedTile[] {
  const { l10n } = useLocalization();
  const { tiles } = useView("catalogue");
  const own = useView("ownTiles").tiles;

  return useMemo(() => {
    const builtIn = tiles.map(({ id, theme }) => {
      const message = `tile-${id}`;
      const bundle = l10n.getBundle(message);
      const others = bundle?.formatPattern(bundle.getMessage(message)?.attributes.words ?? "");
      const words = [others, l10n.getString("shelf", { shelf: theme })].join(" ");
      return { id, name: l10n.getString(message), shelf: theme, words };
    });
    return [...builtIn, ...own.map((tile) => ({ ...tile, shelf: "own", words: "" }))];
  }, [l10n, tiles, own]);
}

export function useTileName(): (tile: string) => string {
  const tiles = useNamedTiles();
  return (tile) => tiles.find(({ id }) => id === tile)?.name ?? tile;
}
