// What can be done to a player, as the game allows. With nothing on offer there is no button.

import { useState, type ReactNode } from "react";
import { Button, Header, Menu, MenuItem, MenuSection, MenuTrigger, Popover } from "react-aria-components";
import type { Measure, RosterEntry } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { useMediaQuery } from "../kit/useMediaQuery";
import { UserText } from "../kit/UserText";
import { ConfirmBan } from "./ConfirmBan";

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

  return (
    <>
      <MenuTrigger>
        <Button className={`bare focusable ${className}`}>{children}</Button>
        <Popover className="iron player-menu" placement={hasRoom ? "end top" : "bottom end"} data-keeps-keys>
          <Menu>
            <MenuSection>
              <Header className="note">
                <UserText>{player.name}</UserText>
              </Header>
              {player.measures.map((measure) => (
                <MenuItem
                  key={measure}
                  className="row"
                  textValue={t("measure", { measure })}
                  data-measure={measure}
                  onAction={() => {
                    if (measure === "ban") setBanning(true);
                    else request({ type: "take", measure, player: player.id });
                  }}
                >
                  <Icon name={ICONS[measure]} />
                  {t("measure", { measure })}
                </MenuItem>
              ))}
            </MenuSection>
          </Menu>
        </Popover>
      </MenuTrigger>
      {isBanning && <ConfirmBan player={player} onClose={() => setBanning(false)} />}
    </>
  );
}
