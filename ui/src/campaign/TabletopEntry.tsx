// Tabletop's ways in, on the title screen.

import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Part } from "../kit/Part";

export function TabletopEntry({ onNew }: { onNew: () => void }) {
  const t = useText();
  const { request } = useClient();
  // A file is known by its content, so a map and a backup come in the same way.
  const choose = () => request({ type: "chooseImport" });

  return (
    <Part title={t("mode", { mode: "tabletop" })} level={2}>
      <div className="tall-buttons">
        <Button icon="pawn" onPress={onNew}>
          {t("new-campaign")}
        </Button>
        <Button icon="folder" onPress={choose}>
          {t("open-map")}
        </Button>
        <Button icon="chest" onPress={choose}>
          {t("restore-backup")}
        </Button>
      </div>
    </Part>
  );
}
