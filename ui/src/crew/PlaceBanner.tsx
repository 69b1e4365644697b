// Names a place for a moment as the player comes to it.

import type { Place } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useLapsed } from "../kit/useLapsed";

const SHOWN_MS = 5000;

export function PlaceBanner() {
  const place = useView("place");
  return place && <Arrival key={place.name} {...place} />;
}

function Arrival({ name, kind }: Place) {
  const t = useText();
  if (useLapsed(SHOWN_MS)) return null;
  return (
    <p className="arrival" style={{ animationDuration: `${SHOWN_MS}ms` }}>
      <span className="label">{t("arrival", { kind })}</span> <span className="heading">{name}</span>
    </p>
  );
}
