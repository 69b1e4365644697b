// The picture of a tile: a built-in one, or one of the board's own.

import { useView } from "../api/hooks";
import { Art, Cutting, hasArt } from "../kit/Art";

export function TileArt({ tile }: { tile: string }) {
  return hasArt(`tile/${tile}`) ? <Art name={`tile/${tile}`} /> : <OwnTileArt tile={tile} />;
}

function OwnTileArt({ tile }: { tile: string }) {
  const { tiles, sheet: image, columns } = useView("ownTiles");
  const place = tiles.findIndex(({ id }) => id === tile);
  if (image === null || place < 0) return <span className="art" />;
  return <Cutting image={image} left={place % columns} top={Math.floor(place / columns)} across={columns} />;
}
