// What the player sees from the moment that their ship goes down until they wake.

import { ProgressBar } from "react-aria-components";
import type { Sunk } from "../api/generated";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";

export function Sinking({ wakesAt, waitMs }: Sunk) {
  const t = useText();
  const waking = wakesAt === null ? t("sunk-wakes-home") : t("sunk-wakes", { name: wakesAt });
  return (
    <div className="sinking" role="alert" style={{ animationDuration: `${waitMs}ms` }}>
      <div className="iron bracketed stack">
        <div className="row">
          <Art name="site/wreck" />
          <div className="grow">
            <p className="heading">{t("sunk")}</p>
            <p>{waking}</p>
            <p className="note">{t("sunk-keeps")}</p>
          </div>
        </div>
        <ProgressBar className="waking notched" aria-label={waking} isIndeterminate>
          <span style={{ animationDuration: `${waitMs}ms` }} />
        </ProgressBar>
      </div>
    </div>
  );
}
