// The menu of any game. The game goes on behind it, since others may be playing.

import type { ReactNode } from "react";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { SettingsButton } from "../settings/SettingsButton";

export type CommonDialog = "invite" | "settings" | "help" | "keys" | "picture";

interface GameMenuProps {
  /** The words on the button that leaves the game. */
  leave: string;
  foot: ReactNode;
  onClose: () => void;
  onOpen: (dialog: CommonDialog) => void;
  /** The buttons that this kind of game adds. */
  children: ReactNode;
}

export function GameMenu({ leave, foot, onClose, onOpen, children }: GameMenuProps) {
  const t = useText();
  const { request, quit } = useClient();
  // A replay and the lesson have none.
  const game = useView("game");
  const canQuit = useView("capabilities").quit;

  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Button variant="primary" icon="play" autoFocus onPress={onClose}>
        {t("back-to-game")}
      </Button>
      <div className="button-pairs menu-buttons">
        <SettingsButton />
        {game && (
          <Button icon="letter" onPress={() => onOpen("invite")}>
            {t("invite-friends")}
          </Button>
        )}
        {game?.mayGovern && (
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
        {children}
        <Button icon="anchor" onPress={() => request({ type: "leave" })}>
          {leave}
        </Button>
        {canQuit && (
          <Button icon="door" onPress={quit}>
            {t("quit")}
          </Button>
        )}
      </div>
      {foot && <div className="note menu-foot">{foot}</div>}
    </Dialog>
  );
}
