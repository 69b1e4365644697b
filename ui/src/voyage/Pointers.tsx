// Arrows round the player, towards what is out of sight: the goal, their ship, friends and threats.

import type { CSSProperties, ReactNode } from "react";
import type { RosterEntry } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { Avatar } from "../kit/Sprite";
import { clockHour } from "../play/bearing";
import { GOAL_PICTURES } from "./goalWording";

/** Any nearer, and the arrow would lie on the goal itself, which the world marks. */
const GOAL_IN_SIGHT_TILES = 12;
/** On a wide screen the arrows keep to an oval, this much wider than it is high. */
const WIDE_ORBIT = 1.5;

export function Pointers({ roster }: { roster: RosterEntry[] }) {
  const t = useText();
  const shipBearing = useView("hud")?.shipBearing ?? null;
  const goal = useView("goal");
  const sightings = useView("sightings");

  return (
    <div className="pointers">
      {sightings.map(({ id, kind, bearing }) => {
        const friend = kind === "friend" ? roster.find((player) => player.id === id) : undefined;
        const label = t("sighting", { kind, name: friend?.name ?? "", hour: clockHour(bearing) });
        return (
          <Pointer key={`${kind} ${id}`} {...{ kind, bearing, label }} colour={friend?.colour}>
            {friend ? (
              <Avatar avatar={friend.avatar} crop="portrait" />
            ) : (
              <Icon name={kind === "fort" ? "tower" : "skull"} />
            )}
          </Pointer>
        );
      })}
      {shipBearing !== null && (
        <Pointer kind="ship" bearing={shipBearing} label={t("ship-pointer", { hour: clockHour(shipBearing) })}>
          <Icon name="ship" />
        </Pointer>
      )}
      {goal?.way && goal.way.tiles > GOAL_IN_SIGHT_TILES && (
        <Pointer
          kind="goal"
          bearing={goal.way.bearing}
          label={t("goal-pointer", { hour: clockHour(goal.way.bearing) })}
        >
          <Icon name={GOAL_PICTURES[goal.kind].icon} />
        </Pointer>
      )}
    </div>
  );
}

interface PointerProps {
  kind: string;
  bearing: number;
  label: string;
  colour?: string;
  children: ReactNode;
}

function Pointer({ kind, bearing, label, colour, children }: PointerProps) {
  const angle = (bearing * Math.PI) / 180;
  const [x, y] = [Math.sin(angle), -Math.cos(angle)];
  const oval = 1 / Math.hypot(x / WIDE_ORBIT, y);
  const style = { "--x": x.toFixed(3), "--y": y.toFixed(3), "--oval": oval.toFixed(3), "--hue": colour };
  return (
    <div className="pointer" role="img" aria-label={label} data-kind={kind} style={style as CSSProperties}>
      <svg className="pointer-drop" viewBox="-16 -16 32 32" style={{ rotate: `${bearing}deg` }}>
        <path d="M0-15l7.4 8.9a9.6 9.6 0 1 1-14.8 0z" />
      </svg>
      {children}
    </div>
  );
}
