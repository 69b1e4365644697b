// Whose turn it is, for as long as there is a turn order.

import type { TableView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { IconButton } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { UserText } from "../kit/UserText";
import { PiecePicture } from "./PiecePicture";

export function TurnStrip({ table: { turns, round, mayStepTurns, gameMaster } }: { table: TableView }) {
  const t = useText();
  const { request } = useClient();
  const turn = turns.find(({ current }) => current);
  const piece = useView("pieces").find(({ id }) => id === turn?.piece);
  if (!turn) return null;
  const isYours = !gameMaster && piece?.mayChange === true;

  return (
    <div className="iron row plate turn-strip" data-yours={isYours}>
      {piece ? <PiecePicture portrait={piece.portrait} /> : <Icon name="swords" />}
      <p className="grow">
        <span className="label">{isYours ? t("turn-yours", { round }) : t("round", { round })}</span>{" "}
        <UserText>{turn.name}</UserText>
      </p>
      {mayStepTurns && <IconButton icon="next" label={t("turn-end")} onPress={() => request({ type: "nextTurn" })} />}
    </div>
  );
}
