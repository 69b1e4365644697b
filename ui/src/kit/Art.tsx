// The small pictures of tiles, figures and marks: each a square cut from a sheet.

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

export function Cutting({ image, left, top, across }: CuttingProps) {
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

export function hasArt(name: string): boolean {
  return name in places;
}

/** `name` is a key of `art/icons.json`, such as `tile/oak` or `item/map`. */
export function Art({ name }: { name: string }) {
  const [x = 0, y = 0, side] = places[name] ?? [];
  if (side === undefined) return <span className="art" />;
  return <Cutting image={sheet} left={x / side} top={y / side} across={(index.size[0] ?? 0) / side} />;
}
