// A piece's figure or token, and the bar of its hit points.

import type { Health, Portrait } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";

export function PiecePicture({ portrait }: { portrait: Portrait }) {
  const token = useView("tokens").find(({ id }) => id === portrait.id);
  if (portrait.type === "figure") return <Art name={`figure/${portrait.id}`} />;
  return <span className="art token">{token && <img src={token.image} alt="" />}</span>;
}

export function HealthBar({ now, most }: Health) {
  const t = useText();
  const share = most > 0 ? Math.min(1, now / most) : 0;
  return (
    <span className="health notched" role="img" aria-label={t("health-of", { now, most })} data-low={share <= 0.25}>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
