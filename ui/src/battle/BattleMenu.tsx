// The menu of a match, a replay or the lesson.

import { useState } from "react";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { GameMenu, type CommonDialog } from "../play/GameMenu";

export type BattleDialog = CommonDialog | "players" | "units";

interface BattleMenuProps {
  onClose: () => void;
  onOpen: (dialog: BattleDialog) => void;
}

export function BattleMenu({ onClose, onOpen }: BattleMenuProps) {
  const t = useText();
  const { request } = useClient();
  const screen = useView("screen");
  const game = useView("game");
  const lobby = useView("lobby");
  const mayResign = useView("contest")?.mayResign === true;
  const [asking, setAsking] = useState<"resign" | "backToLobby" | null>(null);
  const isUnderWay = lobby?.stage === "playing";
  const foot = game && isUnderWay && t("leave-battle-note", { others: game.roster.length - 1 });

  function sit() {
    request({ type: "sit", slot: null });
    onClose();
  }

  return (
    <GameMenu leave={t("leave-battle", { screen })} {...{ foot, onClose, onOpen }}>
      <Button icon="swords" onPress={() => onOpen("units")}>
        {t("units")}
      </Button>
      {game && (
        <Button icon="crew" onPress={() => onOpen("players")}>
          {t("players")}
        </Button>
      )}
      {isUnderWay && game?.mayPause && (
        <Button icon="pause" onPress={() => request({ type: "setPaused", paused: !game.paused })}>
          {game.paused ? t("unpause") : t("settings-pause")}
        </Button>
      )}
      {isUnderWay && lobby.slot === null && lobby.slots.some(({ maySit }) => maySit) && (
        <Button icon="chair" onPress={sit}>
          {t("join-fight")}
        </Button>
      )}
      {mayResign && (
        <Button icon="flag" onPress={() => setAsking("resign")}>
          {t("give-up", { how: "resign" })}
        </Button>
      )}
      {isUnderWay && lobby.mayArrange && (
        <Button icon="undo" onPress={() => setAsking("backToLobby")}>
          {t("give-up", { how: "backToLobby" })}
        </Button>
      )}
      {asking && (
        <Confirm
          title={t("give-up", { how: asking })}
          warning={t("give-up-warning", { how: asking })}
          icon="flag"
          yes={t("give-up", { how: asking })}
          no={t("fight-on")}
          onConfirm={() => {
            request({ type: asking });
            onClose();
          }}
          onClose={() => setAsking(null)}
        />
      )}
    </GameMenu>
  );
}
