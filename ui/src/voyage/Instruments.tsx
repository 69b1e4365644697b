// What a captain keeps an eye on: the wind and the hour, the hull, the purse and the hold.

import type { SkyView, VoyageView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { clockHour } from "../play/bearing";
import { Purse } from "./Gold";
import { HullBar } from "./HullBar";

export function Instruments({ voyage: { health, hold, gold } }: { voyage: VoyageView }) {
  const t = useText();
  const sky = useView("sky");
  return (
    <section className="instruments" aria-label={t("instruments")}>
      {sky && <Compass {...sky} />}
      <div className="iron readings">
        <HullBar {...health} />
        <div className="row">
          <Purse gold={gold} />
          <span className="laden" role="img" aria-label={t("hold-holds", hold)} data-full={hold.now >= hold.most}>
            <Icon name="crate" />
            {t("so-many-of", hold)}
          </span>
        </div>
      </div>
    </section>
  );
}

function Compass({ windBearing, windForce, hour, daylight, weather }: SkyView) {
  const t = useText();
  const time = new Date(2000, 0, 1, hour);
  const clear = daylight === "night" ? "moon" : "sun";
  const icon: IconName = weather === "clear" ? clear : weather;
  return (
    <div
      className="compass"
      role="img"
      aria-label={t("sky", { time, weather, force: windForce, hour: clockHour(windBearing) })}
      data-daylight={daylight}
    >
      <svg className="vane" viewBox="-20 -20 40 40" style={{ rotate: `${windBearing}deg` }}>
        {Array.from({ length: windForce }, (_, feather) => (
          <path key={feather} className="feather" d={`M-4.5 ${13 - 4 * feather}l4.5-4 4.5 4`} />
        ))}
        <path d="M0-15l6 10.5H1.5V10h-3V-4.5H-6z" />
      </svg>
      <span className="iron hour">
        <Icon name={icon} />
        {t("time-of-day", { time })}
      </span>
    </div>
  );
}
