// What the piece tool places.

import type { EditorView, PieceDesign } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";

export function useDesign({ piece }: EditorView): PieceDesign {
  const t = useText();
  const colour = useView("table")?.ownColour ?? 0;
  const name = t("figure", { figure: "pawn" });
  return piece ?? { name, portrait: { type: "figure", id: "pawn" }, size: 1, colour, health: null, hidden: false };
}
