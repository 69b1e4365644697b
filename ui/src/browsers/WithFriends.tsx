// On a browser's title screen, in place of the games nearby, which it cannot look for.

import { useId } from "react";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";

interface WithFriendsProps {
  onJoin: (invite: string) => void;
  onUseInvite: () => void;
}

export function WithFriends({ onJoin, onUseInvite }: WithFriendsProps) {
  const t = useText();
  const { lastInvite } = useView("browsers");
  const heading = useId();

  return (
    <section className="iron bracketed stack nearby" aria-labelledby={heading}>
      <h2 id={heading} className="row heading">
        <Icon name="crew" />
        {t("with-friends")}
      </h2>
      <p className="note">{t("with-friends-note")}</p>
      <div className="row nearby-buttons">
        {lastInvite !== null && (
          <Button icon="ship" onPress={() => onJoin(lastInvite)}>
            {t("join-again")}
          </Button>
        )}
        <Button icon="letter" onPress={onUseInvite}>
          {t("join-by-invite")}
        </Button>
      </div>
    </section>
  );
}
