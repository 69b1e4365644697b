// The game's name, who is in it, and the switch that lets others in.

import { useState } from "react";
import { Button, Disclosure, DisclosurePanel, Heading } from "react-aria-components";
import type { RosterEntry } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { Avatar } from "../kit/Sprite";
import { UserText } from "../kit/UserText";
import { Sharing } from "./Sharing";

const ROOM_FOR_ROSTER = "(min-width: 700px) and (min-height: 500px)";

export function CrewPanel() {
  const t = useText();
  const game = useView("game");
  const [startsExpanded] = useState(() => matchMedia(ROOM_FOR_ROSTER).matches);
  if (!game) return null;

  return (
    <section className="iron bracketed crew" aria-label={t("crew")}>
      <Disclosure defaultExpanded={startsExpanded}>
        <Heading level={1}>
          <Button slot="trigger" className="row crew-head focusable">
            <span className="heading grow">
              <UserText>{game.name}</UserText>
            </span>
            <span className="crew-count" role="img" aria-label={t("crew-count", { count: game.roster.length })}>
              <Icon name="crew" />
              {t("number", { value: game.roster.length })}
            </span>
            <Icon name="chevron" />
          </Button>
        </Heading>
        <DisclosurePanel>
          <ul className="roster">
            {game.roster.map((player) => (
              <Crewmate key={player.id} {...player} />
            ))}
          </ul>
        </DisclosurePanel>
      </Disclosure>
      {game.hosting && <Sharing open={game.open} invite={game.invite} />}
    </section>
  );
}

function Crewmate({ name, avatar, colour, you, host }: RosterEntry) {
  const t = useText();
  return (
    <li className="row">
      <span className="portrait notched" style={{ color: colour }}>
        <Avatar avatar={avatar} crop="portrait" />
      </span>
      <UserText>{name}</UserText>
      <span className="note crew-you">{you && t("you")}</span>
      {host && (
        <span className="crew-host" role="img" aria-label={t("host")}>
          <Icon name="crown" />
        </span>
      )}
    </li>
  );
}
