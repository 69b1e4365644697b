// What can be done to a player, as the game allows. With nothing on offer there is no button.

import { useState, type ReactNode } from "react";
import { Button } from "react-aria-components";
import type { Measure, RosterEntry } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Confirm } from "../kit/Confirm";
import type { IconName } from "../kit/icons";
import { Menu } from "../kit/Menu";
import { Portrait } from "../kit/Sprite";
import { useMediaQuery } from "../kit/useMediaQuery";
import { UserText } from "../kit/UserText";

const ICONS: Record<Measure, IconName> = {
  admit: "check",
  decline: "close",
  mute: "mute",
  unmute: "speech",
  deputise: "star",
  demote: "minus",
  kick: "door",
  ban: "ban",
  unban: "check",
};

const ROOM_BESIDE = "(min-width: 700px)";

interface PlayerMenuProps {
  player: RosterEntry;
  className: string;
  children: ReactNode;
}

export function PlayerMenu({ player, className, children }: PlayerMenuProps) {
  const t = useText();
  const { request } = useClient();
  const hasRoom = useMediaQuery(ROOM_BESIDE);
  const [isBanning, setBanning] = useState(false);
  if (player.measures.length === 0) return <div className={className}>{children}</div>;

  const take = (measure: Measure) => request({ type: "take", measure, player: player.id });

  return (
    <>
      <Menu
        trigger={<Button className={`bare focusable ${className}`}>{children}</Button>}
        title={player.name}
        placement={hasRoom ? "end top" : "bottom end"}
        entries={player.measures.map((measure) => ({
          id: measure,
          icon: ICONS[measure],
          label: t("measure", { measure }),
          isDangerous: measure === "kick" || measure === "ban",
          // A ban lasts, and its row is a slip away from a kick.
          onAction: () => (measure === "ban" ? setBanning(true) : take(measure)),
        }))}
      />
      {isBanning && (
        <Confirm
          title={t("ban-title")}
          warning={t("ban-warning")}
          icon="ban"
          yes={t("measure", { measure: "ban" })}
          onConfirm={() => take("ban")}
          onClose={() => setBanning(false)}
        >
          <div className="row">
            <Portrait avatar={player.avatar} colour={player.colour} />
            <UserText>{player.name}</UserText>
          </div>
        </Confirm>
      )}
    </>
  );
}
