// Whom a whisper is for.

import type { RosterEntry } from "../api/generated";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Menu } from "../kit/Menu";
import { UserText } from "../kit/UserText";

interface RecipientProps {
  roster: RosterEntry[];
  recipient: RosterEntry | undefined;
  onChange: (player: string) => void;
}

export function Recipient({ roster, recipient, onChange }: RecipientProps) {
  const t = useText();
  const others = roster.filter(({ you }) => !you);
  return (
    <div className="row audience">
      {others.length === 0 ? (
        <p className="note">{t("chat-nobody", { channel: "everyone" })}</p>
      ) : (
        <Menu
          title={t("whisper-choose")}
          placement="top start"
          trigger={
            <Button variant="quiet" icon="lock">
              <UserText>{recipient ? t("whisper-only", { name: recipient.name }) : t("whisper-choose")}</UserText>
              <Icon name="chevron" />
            </Button>
          }
          entries={others.map(({ id, name, rank }) => ({
            id,
            icon: rank === "owner" ? "crown" : "crew",
            label: name,
            onAction: () => onChange(id),
          }))}
        />
      )}
    </div>
  );
}
