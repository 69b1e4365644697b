// What is posted at a harbour: jobs to take, and friends to jump to.

import type { JobOffer, JumpOffer, RosterEntry } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { WayPointer } from "../crew/WayPointer";
import { useText } from "../i18n/localization";
import { Avatar } from "../kit/Sprite";
import { UserText } from "../kit/UserText";
import { Deal } from "../voyage/Deal";
import { Empty } from "../voyage/Empty";
import { JobCard, jobTitle } from "../voyage/JobCard";

export function JobBoard({ offers }: { offers: JobOffer[] }) {
  const t = useText();
  const { request } = useClient();
  const best = offers.find(({ obstacle }) => obstacle === null);
  if (offers.length === 0) return <Empty art="item/bounty" title={t("board-bare")} advice={t("board-bare-advice")} />;

  return (
    <ul className="wares job-list">
      {offers.map((offer) => (
        <JobCard key={offer.job.id} job={offer.job}>
          <Deal
            verb={t("job-take")}
            subject={jobTitle(t, offer.job)}
            obstacle={offer.obstacle}
            isPrimary={offer === best}
            onTake={() => request({ type: "takeJob", job: offer.job.id })}
          />
        </JobCard>
      ))}
    </ul>
  );
}

export function Passages({ passages, roster }: { passages: JumpOffer[]; roster: RosterEntry[] }) {
  const t = useText();
  const { request } = useClient();
  const whereabouts = useView("places").flatMap(({ place, players }) => players.map((it) => ({ ...it, place })));
  if (passages.length === 0) {
    return <Empty art="item/sails" title={t("passages-none")} advice={t("passages-none-advice")} />;
  }

  return (
    <ul className="wares job-list">
      {passages.map(({ player, obstacle }) => {
        const friend = roster.find(({ id }) => id === player);
        const seen = whereabouts.find((it) => it.player === player);
        if (!friend) return null;
        return (
          <li key={player} className="notched ware job">
            <span className="ware-picture" data-ground="sea">
              <Avatar avatar={friend.avatar} crop="figure" />
            </span>
            <div className="ware-words">
              <h3>
                <UserText>{friend.name}</UserText>
              </h3>
              <p className="row note job-facts">
                {seen?.place.name}
                {seen?.way && <WayPointer {...seen.way} />}
              </p>
              <p className="note">{t("passage-about")}</p>
            </div>
            <Deal
              verb={t("jump")}
              subject={friend.name}
              obstacle={obstacle}
              isPrimary={passages.length === 1}
              onTake={() => request({ type: "jumpTo", player })}
            />
          </li>
        );
      })}
    </ul>
  );
}
