// A ship's health, as a bar with its figures.

import type { CSSProperties } from "react";
import type { Gauge } from "../api/generated";
import { useText } from "../i18n/localization";

export function HullBar({ now, most }: Gauge) {
  const t = useText();
  const share = now / most;
  return (
    <div
      className="hull-bar notched"
      role="meter"
      aria-label={t("hull")}
      aria-valuenow={now}
      aria-valuemax={most}
      aria-valuetext={t("hull-left", { now, most })}
      data-state={share <= 0.25 ? "sinking" : share <= 0.55 ? "hurt" : "sound"}
      style={{ "--share": `${Math.round(100 * share)}%` } as CSSProperties}
    >
      <span>{t("so-many-of", { now, most })}</span>
    </div>
  );
}
