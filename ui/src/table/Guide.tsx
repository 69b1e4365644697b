// The first things to know at a table, one at a time, until they have been read.

import { useState } from "react";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { recall, remember } from "../kit/memory";

const STEPS = {
  master: [
    ["build", "cube"],
    ["pieces", "pawn"],
    ["invite", "letter"],
  ],
  player: [["play", "hand"]],
} satisfies Record<string, [step: string, icon: IconName][]>;

export function Guide({ isGameMaster }: { isGameMaster: boolean }) {
  const t = useText();
  const role = isGameMaster ? "master" : "player";
  const steps = STEPS[role];
  const [read, setRead] = useState(() => Number(recall(`guide-${role}`)));
  const current = steps[read];
  if (!current) return null;
  const [step, icon] = current;

  return (
    <div className="iron bracketed row banner guide" role="status">
      <Icon name={icon} />
      <p className="grow">
        <span className="desktop-only">{t("guide-desktop", { step })}</span>
        <span className="touch-only">{t("guide-touch", { step })}</span>
      </p>
      <Button
        onPress={() => {
          remember(`guide-${role}`, String(read + 1));
          setRead(read + 1);
        }}
      >
        {t("guide-next", { left: steps.length - read - 1 })}
      </Button>
    </div>
  );
}
