// Asks before a ban, which lasts, and whose row in the menu is a slip away from a kick.

import type { RosterEntry } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Portrait } from "../kit/Sprite";
import { UserText } from "../kit/UserText";

export function ConfirmBan({ player, onClose }: { player: RosterEntry; onClose: () => void }) {
  const t = useText();
  const { request } = useClient();

  return (
    <Dialog title={t("ban-title")} role="alertdialog" onClose={onClose}>
      <div className="row">
        <Portrait avatar={player.avatar} colour={player.colour} />
        <UserText>{player.name}</UserText>
      </div>
      <p>{t("ban-warning")}</p>
      <div className="button-pairs">
        <Button autoFocus onPress={onClose}>
          {t("cancel")}
        </Button>
        <Button
          variant="danger"
          icon="ban"
          onPress={() => {
            request({ type: "take", measure: "ban", player: player.id });
            onClose();
          }}
        >
          {t("measure", { measure: "ban" })}
        </Button>
      </div>
    </Dialog>
  );
}
