// Better sails, cannon and hulls, each beside what the player has now.

import type { Comparison, Gauge, Purchase, ShipStat, Upgrade } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { Deal } from "../voyage/Deal";
import { Empty } from "../voyage/Empty";
import { Ware } from "./Ware";

const ART: Record<Purchase, string> = {
  sails: "item/sails",
  cannon: "item/cannon",
  brig: "ship/brig",
  galleon: "ship/galleon",
  map: "item/map",
};

const STAT_ICONS: Record<ShipStat, IconName> = {
  health: "shield",
  speed: "wind",
  guns: "cannon",
  damage: "target",
  hold: "crate",
};

export function Shipyard({ upgrades }: { upgrades: Upgrade[] }) {
  const t = useText();
  const { request } = useClient();
  const wanted = useView("goal")?.purchase;
  const affordable = upgrades.filter(({ offer }) => offer.obstacle === null).map(({ purchase }) => purchase);
  const best = affordable.find((purchase) => purchase === wanted) ?? affordable[0];
  if (upgrades.length === 0) {
    return <Empty art="item/sails" title={t("shipyard-none")} advice={t("shipyard-none-advice")} />;
  }

  return (
    <ul className="wares shipyard">
      {upgrades.map(({ purchase, level, offer, stats }) => (
        <Ware
          key={purchase}
          ware={purchase}
          art={ART[purchase]}
          deal={
            <Deal
              verb={t("buy")}
              subject={t("ware", { ware: purchase })}
              {...offer}
              isPrimary={purchase === best}
              onTake={() => request({ type: "buy", purchase })}
            />
          }
        >
          {level && <Level {...level} />}
          {stats.map((comparison) => (
            <Stat key={comparison.stat} {...comparison} />
          ))}
        </Ware>
      ))}
    </ul>
  );
}

function Level({ now, most }: Gauge) {
  const t = useText();
  return (
    <span className="level" role="img" aria-label={t("ware-level", { now, most })}>
      {Array.from({ length: most }, (_, level) => (
        <span key={level} data-held={level < now}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

function Stat({ stat, now, then, best }: Comparison) {
  const t = useText();
  const name = t("ship-stat", { stat });
  const unit = stat === "speed" ? 10 : 1;
  const figures = { now: now / unit, then: then / unit };
  const width = (value: number) => ({ width: `${(100 * value) / best}%` });
  return (
    <div
      className="compared"
      role="img"
      aria-label={t("ship-stat-change", { name, ...figures })}
      data-worse={then < now}
    >
      <Icon name={STAT_ICONS[stat]} />
      <span className="grow">{name}</span>
      <span className="note">{t("ship-stat-from", figures)}</span>
      <span className="compared-then">{t("number", { value: figures.then })}</span>
      <span className="compared-bar">
        <span style={width(Math.min(now, then))} />
        <span style={width(Math.abs(then - now))} />
      </span>
    </div>
  );
}
