// The menu. The game goes on behind it, since others may be playing.

import type { GameView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useGameTitle } from "../i18n/useGameTitle";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { SettingsButton } from "../settings/SettingsButton";
import { PlaceLink } from "./PlaceLink";

interface MenuDialogProps {
  game: GameView;
  onClose: () => void;
  onOpen: (dialog: "invite" | "settings" | "help" | "keys" | "picture" | "export" | "cut") => void;
}

export function MenuDialog({ game, onClose, onOpen }: MenuDialogProps) {
  const t = useText();
  const { request, quit, placeLink } = useClient();
  const canQuit = useView("capabilities").quit;
  const title = useGameTitle(game.name);
  const others = game.roster.filter(({ you }) => !you).length;

  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Button variant="primary" icon="play" autoFocus onPress={onClose}>
        {t("back-to-game")}
      </Button>
      <div className="button-pairs menu-buttons">
        <SettingsButton />
        <Button icon="letter" onPress={() => onOpen("invite")}>
          {t("invite-friends")}
        </Button>
        {game.mayGovern && (
          <Button icon="gear" onPress={() => onOpen("settings")}>
            {t("settings")}
          </Button>
        )}
        <Button icon="help" onPress={() => onOpen("help")}>
          {t("controls")}
        </Button>
        <Button icon="keyboard" onPress={() => onOpen("keys")}>
          {t("keys")}
        </Button>
        <Button icon="camera" onPress={() => onOpen("picture")}>
          {t("picture")}
        </Button>
        {game.mode === "explore" && (
          <Button icon="pawn" onPress={() => onOpen("cut")}>
            {t("cut")}
          </Button>
        )}
        {game.mode === "explore" && placeLink && <PlaceLink link={placeLink} />}
        {game.mode === "tabletop" && (
          <Button icon="export" onPress={() => onOpen("export")}>
            {t("export")}
          </Button>
        )}
        <Button
          icon="anchor"
          onPress={() => {
            request({ type: "leave" });
          }}
        >
          {t("leave")}
        </Button>
        {canQuit && (
          <Button icon="door" onPress={quit}>
            {t("quit")}
          </Button>
        )}
      </div>
      <div className="note menu-foot">
        <p>{game.mode === "tabletop" ? t("leave-table-note", { others }) : t("leave-note", { others })}</p>
        <p className="verbatim">
          {game.mode === "tabletop" ? game.name : t("game-and-seed", { name: title, seed: game.seed })}
        </p>
      </div>
    </Dialog>
  );
}
