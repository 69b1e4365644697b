// What the owner and deputies decide: who gets in, whether time runs, and a voyage's terms.

import type { GameView, Person } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Portrait } from "../kit/Sprite";
import { Switch } from "../kit/Switch";
import { UserText } from "../kit/UserText";
import { TermsChoice } from "../voyage/TermsChoice";

export function GameSettingsDialog({ game, onClose }: { game: GameView; onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const voyage = useView("voyage");

  return (
    <Dialog title={t("settings")} onClose={onClose}>
      {voyage?.maySetTerms && (
        <TermsChoice terms={voyage.terms} onChange={(terms) => request({ type: "setTerms", terms })} />
      )}
      <div className="settings">
        <Switch
          label={t("settings-anyone")}
          hint={t("settings-anyone-hint", { entry: game.entry })}
          isSelected={game.entry === "anyone"}
          onChange={(anyone) => {
            request({ type: "setEntry", entry: anyone ? "anyone" : "ask" });
          }}
        />
        <Switch
          label={t("settings-lock")}
          hint={t("settings-lock-hint")}
          isSelected={game.locked}
          onChange={(locked) => {
            request({ type: "setLocked", locked });
          }}
        />
        <Switch
          label={t("settings-pause")}
          hint={t("settings-pause-hint")}
          isSelected={game.paused}
          onChange={(paused) => {
            request({ type: "setPaused", paused });
          }}
        />
      </div>
      <h3 className="label">{t("banned")}</h3>
      {game.banned.length === 0 ? (
        <p className="note">{t("banned-empty")}</p>
      ) : (
        <ul className="stack" aria-label={t("banned")}>
          {game.banned.map((person) => (
            <Banned key={person.id} {...person} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

function Banned({ id, name, avatar }: Person) {
  const t = useText();
  const { request } = useClient();
  return (
    <li className="row">
      <Portrait avatar={avatar} />
      <span className="grow">
        <UserText>{name}</UserText>
      </span>
      <Button
        aria-label={t("unban-player", { name })}
        onPress={() => {
          request({ type: "take", measure: "unban", player: id });
        }}
      >
        {t("measure", { measure: "unban" })}
      </Button>
    </li>
  );
}
