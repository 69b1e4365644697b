// Points the way to the player's ship while it is out of sight.

import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { clockHour } from "./bearing";

/** Far enough from the middle to leave the player clear, and near enough to miss the panels. */
const ORBIT_VMIN = 34;

export function ShipPointer() {
  const t = useText();
  const bearing = useView("hud")?.shipBearing ?? null;
  if (bearing === null) return null;

  const angle = (bearing * Math.PI) / 180;
  const offset = (share: number) => `calc(50% + ${(share * ORBIT_VMIN).toFixed(1)}vmin)`;

  return (
    <div
      className="iron ship-pointer"
      role="img"
      aria-label={t("ship-pointer", { hour: clockHour(bearing) })}
      style={{ left: offset(Math.sin(angle)), top: offset(-Math.cos(angle)) }}
    >
      <Icon name="ship" />
      <svg className="ship-needle" viewBox="-20 -20 40 40" style={{ rotate: `${String(bearing)}deg` }}>
        <path d="M0-19l5 7H-5z" />
      </svg>
    </div>
  );
}
