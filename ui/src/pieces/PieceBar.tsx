// The selected piece above the toolbar, with what changes most often in play.

import type { PieceView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { IconButton } from "../kit/Button";
import { Toggle } from "../kit/Toggle";
import { UserText } from "../kit/UserText";
import { ActionButton } from "../table/ActionButton";
import { HealthBar, PiecePicture } from "./PiecePicture";

export function PieceBar({ id, onEdit }: { id: string | null; onEdit: () => void }) {
  const t = useText();
  const { request } = useClient();
  const mayHide = useView("table")?.gameMaster;
  const piece = useView("pieces").find((it) => it.id === id);
  if (!piece) return null;
  const { name, portrait, health, mayChange } = piece;

  return (
    <div className="iron plate options piece-bar" role="group" aria-label={t("piece-selected")}>
      <PiecePicture portrait={portrait} />
      <span className="grow">
        <UserText>{name}</UserText>
        {health && (
          <span className="row note">
            <HealthBar {...health} />
            <span aria-hidden>{t("health-short", { ...health })}</span>
          </span>
        )}
      </span>
      {mayChange && (
        <>
          <Wounds {...piece} />
          <ActionButton action="rotate" />
        </>
      )}
      {mayHide && (
        <Toggle
          icon="hidden"
          label={t("piece-hidden")}
          isSelected={piece.hidden}
          onChange={(hidden) => request({ type: "changePiece", piece: piece.id, change: { type: "hide", hidden } })}
        />
      )}
      <IconButton icon={mayChange ? "quill" : "eye"} label={t("piece-details")} onPress={onEdit} />
    </div>
  );
}

function Wounds({ id, health }: PieceView) {
  const t = useText();
  const { request } = useClient();
  if (!health) return null;
  const set = (now: number) =>
    request({ type: "changePiece", piece: id, change: { type: "health", health: { ...health, now } } });
  return (
    <>
      <IconButton
        icon="minus"
        label={t("health-lose")}
        isDisabled={health.now === 0}
        onPress={() => set(health.now - 1)}
      />
      <IconButton
        icon="plus"
        label={t("health-gain")}
        isDisabled={health.now >= health.most}
        onPress={() => set(health.now + 1)}
      />
    </>
  );
}
