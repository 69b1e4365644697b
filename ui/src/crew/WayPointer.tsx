// An arrow to somewhere, with its distance.

import type { Way } from "../api/generated";
import { useText } from "../i18n/localization";
import { clockHour } from "../play/bearing";

export function WayPointer({ bearing, tiles }: Way) {
  const t = useText();
  return (
    <span className="way" role="img" aria-label={t("way", { tiles, hour: clockHour(bearing) })}>
      <svg viewBox="-10 -10 20 20" style={{ rotate: `${bearing}deg` }}>
        <path d="M0-9l6.5 16L0 3.5-6.5 7z" />
      </svg>
      {t("way-tiles", { tiles })}
    </span>
  );
}
