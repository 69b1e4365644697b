// The button that takes an offer, or says why it cannot be taken.

import { useId } from "react";
import type { Obstacle } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Gold } from "./Gold";

interface DealProps {
  verb: string;
  /** The verb with what it acts on, where several deals share a verb. */
  label?: string;
  price?: number;
  obstacle: Obstacle | null;
  isPrimary?: boolean;
  onTake: () => void;
}

/** A barred deal is not disabled outright, since taking it often bars it, and that would drop the focus. */
export function Deal({ verb, label, price = 0, obstacle, isPrimary, onTake }: DealProps) {
  const t = useText();
  const lack = price - (useView("voyage")?.gold ?? 0);
  const id = useId();
  const reason = obstacle === "too-dear" ? t("gold-lacking", { lack }) : obstacle && t("obstacle", { obstacle });

  return (
    <div className="deal">
      <p id={`${id}-reason`} className="note">
        {reason}
      </p>
      <Button
        variant={isPrimary && !obstacle ? "primary" : "plain"}
        aria-label={price > 0 ? t("deal", { deal: label ?? verb, price }) : label}
        aria-describedby={`${id}-reason`}
        aria-disabled={obstacle !== null}
        onPress={obstacle ? undefined : onTake}
      >
        {verb}
        {price > 0 && <Gold amount={price} />}
      </Button>
    </div>
  );
}
