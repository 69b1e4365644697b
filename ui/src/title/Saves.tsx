// Saved games: the line that describes one, and the list to continue or delete them from.

import { useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { SaveView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useGameTitle } from "../i18n/useGameTitle";
import { IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Dialog } from "../kit/Dialog";
import { Vignette } from "../kit/Sprite";
import { UserText } from "../kit/UserText";

export function SaveSummary({ save }: { save: SaveView }) {
  const t = useText();
  const title = useGameTitle(save.name);
  const minutes = Math.max(1, Math.round(save.playedSeconds / 60));
  return (
    <span className="row grow">
      <Vignette of={save.mode === "tabletop" ? "table" : "island"} />
      <span className="grow">
        <UserText>{title}</UserText>
        {save.running ? (
          <span className="note user-text running">{t("save-running")}</span>
        ) : (
          <span className="note user-text">
            {save.mode === "tabletop"
              ? t("save-campaign", { role: save.gameMaster ? "gameMaster" : "player" })
              : t("save-voyage", { seed: save.seed })}
          </span>
        )}
        <span className="note user-text">
          {t("save-times", {
            date: new Date(save.savedAt * 1000),
            hours: Math.floor(minutes / 60),
            minutes: minutes % 60,
          })}
        </span>
      </span>
    </span>
  );
}

export function SavesDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const saves = useView("saves");
  const [doomed, setDoomed] = useState<SaveView | null>(null);

  return (
    <Dialog title={t("saved-games")} onClose={onClose}>
      {saves.length === 0 && <p className="note">{t("saves-empty")}</p>}
      <ul className="stack">
        {saves.map((save) => (
          <li key={save.id} className="row save">
            <AriaButton
              className="button game-row grow"
              data-variant="plain"
              onPress={() => {
                request({ type: "continue", save: save.id });
              }}
            >
              <SaveSummary save={save} />
            </AriaButton>
            <IconButton
              variant="quiet"
              icon="bin"
              label={t("delete-save", { name: save.name })}
              onPress={() => {
                setDoomed(save);
              }}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t("delete-title")}
          warning={doomed.gameMaster ? t("delete-campaign-warning") : t("delete-warning")}
          icon="bin"
          yes={t("delete")}
          no={t("delete-keep")}
          onConfirm={() => request({ type: "deleteSave", save: doomed.id })}
          onClose={() => setDoomed(null)}
        >
          <SaveSummary save={doomed} />
        </Confirm>
      )}
    </Dialog>
  );
}
