// Where the player is, who else is where, and the switch that lets others in.

import { useState } from "react";
import { Button as AriaButton, Disclosure, DisclosurePanel, Heading } from "react-aria-components";
import type { GameView, PlaceGroup, PlaceKind, RosterEntry } from "../api/generated";
import { useView } from "../api/hooks";
import { OpenSwitch } from "../entry/OpenSwitch";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { useMediaQuery } from "../kit/useMediaQuery";
import { useBack } from "../system/back";
import { Crewmate } from "./Crewmate";

const ROOM_FOR_ROSTER = "(min-width: 700px) and (min-height: 500px)";

const PLACE_ICONS: Record<PlaceKind, IconName> = { island: "island", sea: "waves", area: "signpost", board: "chart" };

export function CrewPanel({ game, onInvite }: { game: GameView; onInvite: () => void }) {
  const t = useText();
  const here = useView("place");
  const places = useView("places");
  const hasRoom = useMediaQuery(ROOM_FOR_ROSTER);
  const [chosen, choose] = useState({ hasRoom, isExpanded: hasRoom });
  const isExpanded = chosen.hasRoom === hasRoom ? chosen.isExpanded : hasRoom;
  const setExpanded = (isExpanded: boolean) => choose({ hasRoom, isExpanded });
  useBack(() => setExpanded(false), isExpanded && !hasRoom);

  return (
    <section className="iron bracketed crew" aria-label={t("crew")}>
      <Disclosure isExpanded={isExpanded} onExpandedChange={setExpanded}>
        <Heading level={1}>
          <AriaButton slot="trigger" className="row crew-head focusable">
            <span className="heading grow">{here?.name ?? t("crew")}</span>
            <span className="crew-count" role="img" aria-label={t("crew-count", { count: game.roster.length })}>
              <Icon name="crew" />
              {t("number", { value: game.roster.length })}
            </span>
            <Icon name="chevron" />
          </AriaButton>
        </Heading>
        <DisclosurePanel>
          <div className="crew-body">
            <div className="roster">
              {places.map((group) => (
                <Group
                  key={group.place.name}
                  {...group}
                  roster={game.roster}
                  isHere={group.place.name === here?.name}
                />
              ))}
            </div>
            <div className="sharing">
              {game.hosting && <OpenSwitch open={game.open} />}
              {game.open && (
                <Button icon={game.locked ? "lock" : "letter"} onPress={onInvite}>
                  {t("invite-friends")}
                </Button>
              )}
            </div>
          </div>
        </DisclosurePanel>
      </Disclosure>
    </section>
  );
}

interface GroupProps extends PlaceGroup {
  roster: RosterEntry[];
  /** The panel's own heading names this place already. */
  isHere: boolean;
}

function Group({ place, players, roster, isHere }: GroupProps) {
  return (
    <>
      {!isHere && (
        <h2 className="row label crew-place">
          <Icon name={PLACE_ICONS[place.kind]} />
          {place.name}
        </h2>
      )}
      <ul aria-label={place.name}>
        {players.map(({ player, way }) => {
          const entry = roster.find(({ id }) => id === player);
          return entry && <Crewmate key={player} player={entry} way={way} />;
        })}
      </ul>
    </>
  );
}
