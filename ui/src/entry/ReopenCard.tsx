// A continued game starts closed, so friends who continued it too would each play alone.

import { useState } from "react";
import type { GameView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ChoiceCard } from "../play/QuestionCard";

export function ReopenCard({ game }: { game: GameView }) {
  const t = useText();
  const { request } = useClient();
  // Only from the start: a host who closes the game later means to.
  const [isAsked, setAsked] = useState(game.hosting && game.hasAbsentees);
  if (isAsked && game.open) setAsked(false);
  if (!isAsked) return null;

  return (
    <ChoiceCard
      icon="crew"
      title={t("reopen")}
      note={t("reopen-note")}
      yes={t("open-to-network")}
      no={t("reopen-dismiss")}
      onChoose={(open) => {
        if (open) request({ type: "setOpen", open });
        setAsked(false);
      }}
    />
  );
}
