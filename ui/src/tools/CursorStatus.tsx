// Says what the keyboard's cursor is on, to the eye and to a screen reader.

import type { CursorView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useTileName } from "../palette/names";

export function CursorStatus({ cursor }: { cursor: CursorView | null }) {
  return <div role="status">{cursor && <Reading {...cursor} />}</div>;
}

function Reading({ x, y, tile, height, piece, pressed }: CursorView) {
  const t = useText();
  const tileName = useTileName();
  const parts = [
    t("cursor-at", { x, y }),
    useView("pieces").find(({ id }) => id === piece)?.name,
    tile !== null && t("cursor-on", { tile: tileName(tile), height: height ?? 0 }),
    pressed && t("cursor-pressed"),
  ];
  return <p className="iron cursor-status">{parts.filter(Boolean).join(" · ")}</p>;
}
