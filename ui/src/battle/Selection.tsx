// Who is selected: one unit in full, or several by their kinds.

import type { OrdersView, SelectedKind, SelectedUnit } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { actionName } from "../keys/names";
import { Art } from "../kit/Art";
import { Button, IconButton } from "../kit/Button";
import { Tip } from "../kit/Tip";
import { UnitStats } from "../lobby/UnitCard";
import { Emblem } from "./Emblem";
import { Gauge } from "./Gauge";
import { useOrder } from "./useOrder";

export function Selection({ orders: { side, canOrder, selection, unit } }: { orders: OrdersView }) {
  const t = useText();
  const give = useOrder();
  const own = useView("contest")?.sides[side ?? -1];

  return (
    <section className="iron plate selection" aria-label={t("selection")}>
      {side !== null && (
        <div className="keyed">
          <Button
            className="captioned"
            icon="crew"
            aria-label={actionName(t, "battle.select-army")}
            onPress={() => give({ type: "selectArmy" })}
          >
            {t("select-army-caption")}
          </Button>
          <ActionKey action="battle.select-army" isOrnament />
        </div>
      )}
      {unit && <Single {...unit} />}
      {!unit && canOrder && own && <Emblem colour={own.colour} />}
      {!unit && selection.length > 0 && (
        <div className="kinds">
          {selection.map((troop) => (
            <Kind key={troop.kind} {...troop} />
          ))}
        </div>
      )}
      {selection.length === 0 ? (
        <p className="note grow selection-hint">
          <span className="desktop-only">{t("selection-none", { device: "desktop" })}</span>
          <span className="touch-only">{t("selection-none", { device: "touch" })}</span>
        </p>
      ) : (
        <IconButton icon="close" label={t("deselect")} onPress={() => give({ type: "deselect" })} />
      )}
    </section>
  );
}

function Kind({ kind, colour, count, hitPoints, fullHitPoints }: SelectedKind) {
  const t = useText();
  const give = useOrder();
  const share = hitPoints / fullHitPoints;
  const label = t("selected-kind", { unit: t("unit", { kind }), count, percent: Math.round(100 * share) });
  return (
    <Tip label={label} detail={t("selected-kind-about")}>
      <Button className="troop" aria-label={label} onPress={() => give({ type: "narrow", kind })}>
        <Art name={`unit/${kind}/${colour}`} />
        <span className="troop-count">{t("number", { value: count })}</span>
        <Gauge share={share} />
      </Button>
    </Tip>
  );
}

function Single({ kind, colour, hitPoints, task }: SelectedUnit) {
  const t = useText();
  const entry = useView("armoury").units.find((unit) => unit.kind === kind);
  if (!entry) return null;
  return (
    <div className="row grow single">
      <span className="troop">
        <Art name={`unit/${kind}/${colour}`} />
        <Gauge share={hitPoints / entry.hitPoints} />
      </span>
      <div className="grow">
        <p className="row single-name">
          <Emblem colour={colour} />
          {t("unit", { kind })}
          <span className="note">{t("share", { part: hitPoints, whole: entry.hitPoints })}</span>
          {task && <span className="note single-task">{t("unit-task", { task })}</span>}
        </p>
        <UnitStats unit={entry} isBrief />
      </div>
    </div>
  );
}
