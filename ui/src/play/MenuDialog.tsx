// The menu. The game goes on behind it, since others may be playing.

import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";

interface MenuDialogProps {
  onClose: () => void;
  onHelp: () => void;
}

export function MenuDialog({ onClose, onHelp }: MenuDialogProps) {
  const t = useText();
  const { request, toggleFullscreen, quit } = useClient();
  const game = useView("game");
  const guests = game?.hosting ? game.roster.filter(({ you }) => !you).length : 0;

  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Button variant="primary" icon="play" autoFocus onPress={onClose}>
        {t("resume")}
      </Button>
      <div className="button-pairs">
        <Button icon="help" onPress={onHelp}>
          {t("controls")}
        </Button>
        <Button icon="frame" onPress={toggleFullscreen}>
          {t("full-screen")}
        </Button>
        <Button
          icon="anchor"
          onPress={() => {
            request({ type: "leave" });
          }}
        >
          {t("leave")}
        </Button>
        <Button icon="door" onPress={quit}>
          {t("quit")}
        </Button>
      </div>
      <div className="note menu-foot">
        <p>{t("leave-note", { guests })}</p>
        {game && <p className="verbatim">{t("seed-of", { seed: game.seed })}</p>}
      </div>
    </Dialog>
  );
}
