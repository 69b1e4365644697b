// A sum of gold, and the player's own, which counts up or down to each new figure.

import { useEffect, useState } from "react";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { useReducedMotion } from "../settings/useSetting";

const COUNT_MS = 45;
/** The share of the gap that each step closes, so that the count slows as it lands. */
const COUNT_SHARE = 0.2;

export function Gold({ amount, isGain = false }: { amount: number; isGain?: boolean }) {
  const t = useText();
  return (
    <span className="gold" role="img" aria-label={t("gold", { amount })}>
      <span className="coin" />
      {isGain ? t("gold-gained", { amount }) : t("number", { value: amount })}
    </span>
  );
}

export function Purse({ gold }: { gold: number }) {
  const t = useText();
  const shown = useCountTo(gold);
  return (
    <span className="purse" role="img" aria-label={t("gold", { amount: gold })} data-rising={shown < gold}>
      <Art name="item/gold" />
      <span className="numeral">{t("number", { value: shown })}</span>
    </span>
  );
}

function useCountTo(target: number): number {
  const isStill = useReducedMotion();
  const [shown, setShown] = useState(target);

  useEffect(() => {
    const gap = target - shown;
    if (gap === 0) return undefined;
    const timer = setTimeout(setShown, COUNT_MS, shown + Math.sign(gap) * Math.ceil(Math.abs(gap) * COUNT_SHARE));
    return () => {
      clearTimeout(timer);
    };
  }, [shown, target]);

  return isStill ? target : shown;
}
