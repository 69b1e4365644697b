// The button that takes an offer, or says why it cannot be taken.

import { useId } from "react";
import { VisuallyHidden } from "react-aria-components";
import type { Obstacle } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Gold } from "./Gold";

interface DealProps {
  verb: string;
  /** What it acts on, for a screen reader, where several deals share a verb. */
  subject?: string;
  price?: number;
  obstacle: Obstacle | null;
  isPrimary?: boolean;
  onTake: () => void;
}

/** A barred deal is not disabled outright, since taking it often bars it, and that would drop the focus. */
export function Deal({ verb, subject, price = 0, obstacle, isPrimary, onTake }: DealProps) {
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
        aria-describedby={`${id}-reason`}
        aria-disabled={obstacle !== null}
        onPress={obstacle ? undefined : onTake}
      >
        {verb} {subject && <VisuallyHidden elementType="span">{subject}</VisuallyHidden>}{" "}
        {price > 0 && <Gold amount={price} />}
      </Button>
    </div>
  );
}
