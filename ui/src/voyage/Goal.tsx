// The one thing to do next, with the treasure's map beneath it while that is the goal.

import { useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { GoalView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { WayPointer } from "../crew/WayPointer";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { IconButton } from "../kit/Button";
import { UserText } from "../kit/UserText";
import { GOAL_PICTURES, wordGoal } from "./goalWording";
import { Parchment } from "./Parchment";

export function Goal({ onOpenJournal }: { onOpenJournal: () => void }) {
  const t = useText();
  const { request } = useClient();
  const goal = useView("goal");
  const map = useView("journal").maps.find(({ id }) => id === goal?.id);
  const [rolledUp, rollUp] = useState<string | null>(null);
  if (!goal) return null;
  const isSpread = map && map.id !== rolledUp;

  return (
    <>
      <section className="iron plate goal" aria-label={t("goal-label")}>
        <Aim key={`${goal.kind} ${goal.name}`} {...goal} />
        {map && (
          <IconButton
            icon={isSpread ? "chevron" : "scroll"}
            aria-expanded={isSpread}
            label={isSpread ? t("map-roll-up") : t("map-spread")}
            onPress={() => rollUp(isSpread ? map.id : null)}
          />
        )}
        {goal.chosen && !map && (
          <IconButton icon="close" label={t("goal-give-up")} onPress={() => request({ type: "follow", id: null })} />
        )}
      </section>
      {isSpread && (
        <AriaButton className="bare focusable kept-map" aria-label={t("map-enlarge")} onPress={onOpenJournal}>
          <Parchment key={map.id} map={map} />
        </AriaButton>
      )}
    </>
  );
}

function Aim(goal: GoalView) {
  const t = useText();
  const { request } = useClient();
  const [what, where] = wordGoal(t, goal);
  return (
    <div className="row grow aim">
      <Art name={GOAL_PICTURES[goal.kind].art} />
      <div className="grow">
        <p>{what}</p>
        <p className="row note">
          <span className="grow">{where === goal.name ? <UserText>{where}</UserText> : where}</span>
          {goal.way && <WayPointer {...goal.way} />}
        </p>
      </div>
      {goal.way && (
        <AriaButton
          className="bare focusable aim-course"
          aria-label={t("goal-sail")}
          preventFocusOnPress
          onPress={() => request({ type: "sailToGoal" })}
        />
      )}
    </div>
  );
}
