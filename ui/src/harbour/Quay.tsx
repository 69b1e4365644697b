// The everyday business of a harbour: repairs, selling cargo, and treasure maps.

import type { Bid, HarbourView, VoyageView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Button } from "../kit/Button";
import { Deal } from "../voyage/Deal";
import { Gold } from "../voyage/Gold";
import { HullBar } from "../voyage/HullBar";
import { Ware } from "./Ware";

export function Quay({ harbour: { repair, sale, map, market }, voyage }: { harbour: HarbourView; voyage: VoyageView }) {
  const t = useText();
  const { request } = useClient();
  const held = market.filter(({ count }) => count > 0);
  const sought = market.filter(({ count, wanted }) => wanted && count === 0);
  const best = [sale, repair, map].find(({ obstacle }) => obstacle === null);

  return (
    <ul className="wares quay">
      <Ware
        ware="market"
        art="item/crate"
        keeper="navigator"
        deal={<Deal verb={t("sell")} {...sale} isPrimary={best === sale} onTake={() => request({ type: "sell" })} />}
      >
        {held.length > 0 && (
          <ul className="market">
            {held.map((bid) => (
              <Lot key={bid.good} {...bid} />
            ))}
          </ul>
        )}
        {sought.map(({ good, price }) => (
          <p key={good} className="row note lot">
            <Art name={`item/${good}`} />
            {t("market-wants", { good, price })}
          </p>
        ))}
      </Ware>
      <Ware
        ware="repair"
        art="item/hammer"
        keeper="deckhand"
        deal={
          <Deal verb={t("repair")} {...repair} isPrimary={best === repair} onTake={() => request({ type: "repair" })} />
        }
      >
        <HullBar {...voyage.health} />
      </Ware>
      <Ware
        ware="map"
        art="item/map"
        keeper="corsair"
        deal={
          <Deal
            verb={t("buy")}
            subject={t("ware", { ware: "map" })}
            {...map}
            isPrimary={best === map}
            onTake={() => request({ type: "buy", purchase: "map" })}
          />
        }
      />
    </ul>
  );
}

function Lot({ good, count, price, wanted }: Bid) {
  const t = useText();
  const { request } = useClient();
  const lot = t("lot", { good, count });
  return (
    <li className="row lot">
      <Art name={`item/${good}`} />
      <span className="grow">
        {lot} {wanted && <span className="wanted">{t("lot-wanted")}</span>}
      </span>
      <Button aria-label={t("sell-lot", { lot, price: count * price })} onPress={() => request({ type: "sell", good })}>
        <Gold amount={count * price} />
      </Button>
    </li>
  );
}
