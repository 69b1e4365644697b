// Those this player has sailed with: a row of faces, and the list behind it.

import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Portrait } from "../kit/Sprite";
import { UserText } from "../kit/UserText";

/** As many as fit beside the words on a phone. */
const MAX_PORTRAITS = 4;

export function PlayedWithButton({ onPress }: { onPress: () => void }) {
  const t = useText();
  const companions = useView("playedWith");
  if (companions.length === 0) return null;

  return (
    <Button variant="quiet" className="played-with" onPress={onPress}>
      <span className="grow">{t("played-with")}</span>
      {companions.slice(0, MAX_PORTRAITS).map(({ id, avatar }) => (
        <Portrait key={id} avatar={avatar} />
      ))}
    </Button>
  );
}

export function PlayedWithDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const companions = useView("playedWith");

  return (
    <Dialog title={t("played-with")} onClose={onClose}>
      <ul className="stack">
        {companions.map(({ id, name, avatar, lastPlayed, times }) => (
          <li key={id} className="row">
            <Portrait avatar={avatar} />
            <div className="grow">
              <UserText>{name}</UserText>
              <p className="note">{t("played-with-times", { times, date: new Date(lastPlayed * 1000) })}</p>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
