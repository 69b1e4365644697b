// A line on how to move, shown the first time the player is ashore and the first time aboard.

import { useEffect, useState } from "react";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { MOVES, useKeySets } from "../input/bindings";
import { Keycaps } from "../input/Keycap";
import { recall, remember } from "../kit/memory";
import { useLapsed } from "../kit/useLapsed";

type Place = "ashore" | "aboard";

const SHOWN_MS = 20_000;

export function Hint() {
  const hud = useView("hud");
  if (!hud) return null;
  const place = hud.aboard ? "aboard" : "ashore";
  return <FirstTime key={place} place={place} />;
}

function FirstTime({ place }: { place: Place }) {
  const t = useText();
  const [moveKeys = []] = useKeySets(MOVES);
  const [seenBefore] = useState(() => recall(`hint-${place}`) !== null);
  const lapsed = useLapsed(SHOWN_MS);

  useEffect(() => {
    remember(`hint-${place}`, "seen");
  }, [place]);

  if (seenBefore || lapsed) return null;
  return (
    <p className="iron hint" role="status">
      <span className="row desktop-only">
        <Keycaps codes={moveKeys} />
        {t("hint-desktop", { place })}
      </span>
      <span className="touch-only">{t("hint-touch", { place })}</span>
    </p>
  );
}
