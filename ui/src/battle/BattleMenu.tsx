// The menu of a battle, and its list of everyone in the game. The fight goes on behind both.

import { useState } from "react";
import type { GameView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { Crewmate } from "../crew/Crewmate";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Dialog } from "../kit/Dialog";
import type { IconName } from "../kit/icons";
import { SettingsButton } from "../settings/SettingsButton";

export type BattleDialog = "invite" | "settings" | "players" | "help" | "keys" | "units" | "picture";

interface BattleMenuProps {
  onClose: () => void;
  onOpen: (dialog: BattleDialog) => void;
}

export function BattleMenu({ onClose, onOpen }: BattleMenuProps) {
  const t = useText();
  const { request, quit } = useClient();
  const screen = useView("screen");
  const game = useView("game");
  const lobby = useView("lobby");
  const mayResign = useView("contest")?.mayResign === true;
  const canQuit = useView("capabilities").quit;
  const [asking, setAsking] = useState<"resign" | "backToLobby" | null>(null);
  const isUnderWay = lobby?.stage === "playing";

  const entries: [applies: boolean, icon: IconName, label: string, onPress: () => void][] = [
    [
      isUnderWay && game?.mayPause === true,
      "pause",
      game?.paused ? t("unpause") : t("settings-pause"),
      () => request({ type: "setPaused", paused: !game?.paused }),
    ],
    [game !== null, "letter", t("invite-friends"), () => onOpen("invite")],
    [game !== null, "crew", t("players"), () => onOpen("players")],
    [game?.mayGovern === true, "gear", t("settings"), () => onOpen("settings")],
    [true, "help", t("controls"), () => onOpen("help")],
    [true, "keyboard", t("keys"), () => onOpen("keys")],
    [true, "swords", t("units"), () => onOpen("units")],
    [true, "camera", t("picture"), () => onOpen("picture")],
    [
      isUnderWay && lobby.slot === null && lobby.slots.some(({ maySit }) => maySit),
      "chair",
      t("join-fight"),
      () => {
        request({ type: "sit", slot: null });
        onClose();
      },
    ],
    [mayResign, "flag", t("give-up", { how: "resign" }), () => setAsking("resign")],
    [isUnderWay && lobby.mayArrange, "undo", t("give-up", { how: "backToLobby" }), () => setAsking("backToLobby")],
    [true, "anchor", t("leave-battle", { screen }), () => request({ type: "leave" })],
    [canQuit, "door", t("quit"), quit],
  ];

  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Button variant="primary" icon="play" autoFocus onPress={onClose}>
        {t("back-to-game")}
      </Button>
      <div className="button-pairs menu-buttons">
        <SettingsButton />
        {entries
          .filter(([applies]) => applies)
          .map(([, icon, label, onPress]) => (
            <Button key={icon} icon={icon} onPress={onPress}>
              {label}
            </Button>
          ))}
      </div>
      {game && isUnderWay && (
        <p className="note menu-foot">{t("leave-battle-note", { others: game.roster.length - 1 })}</p>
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
    </Dialog>
  );
}

export function PlayersDialog({ game, onClose }: { game: GameView; onClose: () => void }) {
  const t = useText();
  const spectators = useView("lobby")?.spectators ?? [];
  const groups = [
    { title: t("players"), members: game.roster.filter(({ id }) => !spectators.includes(id)) },
    { title: t("spectators"), members: game.roster.filter(({ id }) => spectators.includes(id)) },
  ].filter(({ members }) => members.length > 0);

  return (
    <Dialog title={t("players")} onClose={onClose}>
      {groups.map(({ title, members }) => (
        <div key={title} className="part">
          <h3 className="row label ruled">{title}</h3>
          <ul className="iron battle-roster">
            {members.map((player) => (
              <Crewmate key={player.id} player={player} way={null} />
            ))}
          </ul>
        </div>
      ))}
    </Dialog>
  );
}
