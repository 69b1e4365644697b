// One piece in a list. Pressing it finds it on the board.

import { Button } from "react-aria-components";
import type { PieceView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Icon } from "../kit/Icon";
import { UserText } from "../kit/UserText";
import { HealthBar, PiecePicture } from "./PiecePicture";

export function useFindPiece(): (piece: string) => void {
  const client = useClient();
  return (piece) => {
    if (client.state.editor?.tool !== "play") client.request({ type: "useTool", tool: "play" });
    client.request({ type: "selectPiece", piece });
    client.request({ type: "centreOnPiece", piece });
  };
}

export function PieceRow({ piece }: { piece: PieceView }) {
  const t = useText();
  const find = useFindPiece();
  const { colours } = useView("catalogue");
  const { id, name, portrait, colour, health, statuses, hidden, fogged } = piece;

  return (
    <Button
      className="bare row grow focusable piece-row"
      style={{ borderColor: colours[colour] }}
      onPress={() => find(id)}
    >
      <PiecePicture portrait={portrait} />
      <span className="grow">
        <UserText>{name}</UserText>
        <span className="row badges">
          {health && <HealthBar {...health} />}
          {statuses.map((status) => (
            <span key={status} role="img" aria-label={t("status", { status })}>
              <Art name={`status/${status}`} />
            </span>
          ))}
        </span>
      </span>
      {(hidden || fogged) && (
        <span className="mark" role="img" aria-label={hidden ? t("piece-hidden") : t("piece-fogged")}>
          <Icon name={hidden ? "hidden" : "fog"} />
        </span>
      )}
    </Button>
  );
}
