// One player in the crew panel: who they are, what they are, and the way to them.

import type { RosterEntry, Way } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { Portrait } from "../kit/Sprite";
import { UserText } from "../kit/UserText";
import { PlayerMenu } from "./PlayerMenu";
import { WayPointer } from "./WayPointer";

export function Crewmate({ player, way }: { player: RosterEntry; way: Way | null }) {
  const t = useText();
  const mode = useView("game")?.mode ?? "explore";
  const marks: [applies: boolean, icon: IconName, words: string][] = [
    [player.rank === "owner", "crown", t("mark-owner", { mode })],
    [player.rank === "deputy", "star", t("mark-deputy")],
    [player.host, "flag", t("mark-host")],
    [player.inBrowser, "screen", t("mark-browser")],
    [player.away, "sleep", t("mark-away")],
    [player.muted, "mute", t("mark-muted")],
  ];

  return (
    <li data-away={player.away}>
      <PlayerMenu player={player} className="row crewmate">
        <Portrait avatar={player.avatar} colour={player.colour} />
        <span className="grow">
          <span className="row crewmate-name">
            <UserText>{player.name}</UserText> {player.you && <span className="note">{t("you")}</span>}
            {player.hearsYou && (
              <span className="mark" role="img" aria-label={t("mark-hears-you")}>
                <Icon name="speech" />
              </span>
            )}
          </span>
          <span className="marks">
            {marks
              .filter(([applies]) => applies)
              .map(([, icon, words]) => (
                <span key={icon} className="mark" data-mark={icon}>
                  <Icon name={icon} /> {words}
                </span>
              ))}
          </span>
        </span>
        {way && <WayPointer {...way} />}
      </PlayerMenu>
    </li>
  );
}
