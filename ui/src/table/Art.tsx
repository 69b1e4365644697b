// The small pictures of tiles, figures and marks: each a square cut from a sheet.

import { useView } from "../api/hooks";
import index from "../art/icons.json";
import sheet from "../art/icons.png";

const places: Partial<Record<string, number[]>> = index.icons;

interface CuttingProps {
  image: string;
  /** Where the square lies in the sheet, and how wide the sheet is, all in squares. */
  left: number;
  top: number;
  across: number;
}

function Cutting({ image, left, top, across }: CuttingProps) {
  const squares = (count: number) => `calc(${count} * var(--art))`;
  return (
    <span
      className="art"
      style={{
        backgroundImage: `url("${image}")`,
        backgroundSize: squares(across),
        backgroundPosition: `${squares(-left)} ${squares(-top)}`,
      }}
    />
  );
}

/** `name` is `tile/…`, `figure/…` or `status/…`. */
export function Art({ name }: { name: string }) {
  const [x = 0, y = 0, side] = places[name] ?? [];
  if (side === undefined) return <span className="art" />;
  return <Cutting image={sheet} left={x / side} top={y / side} across={(index.size[0] ?? 0) / side} />;
}

/** A built-in tile, or one of the board's own. */
export function TileArt({ tile }: { tile: string }) {
  return `tile/${tile}` in places ? <Art name={`tile/${tile}`} /> : <OwnTileArt tile={tile} />;
}

function OwnTileArt({ tile }: { tile: string }) {
  const { tiles, sheet: image, columns } = useView("ownTiles");
  const place = tiles.findIndex(({ id }) => id === tile);
  if (image === null || place < 0) return <span className="art" />;
  return <Cutting image={image} left={place % columns} top={Math.floor(place / columns)} across={columns} />;
}
