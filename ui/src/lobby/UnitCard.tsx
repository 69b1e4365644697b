// What a kind of unit is good for: its figures, whom it beats and who beats it.

import type { ReactNode } from "react";
import { useListFormatter } from "react-aria";
import type { UnitEntry, UnitKind } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";

export function UnitsDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { units } = useView("armoury");
  return (
    <Dialog title={t("units")} onClose={onClose} wide>
      <ul className="unit-cards">
        {units.map((unit) => (
          <UnitCard key={unit.kind} unit={unit} />
        ))}
      </ul>
      <p className="note">{t("units-key")}</p>
    </Dialog>
  );
}

/** `children` say how many there are. */
export function UnitCard({ unit, children }: { unit: UnitEntry; children?: ReactNode }) {
  const t = useText();
  const list = useListFormatter({ type: "conjunction" });
  const { units } = useView("armoury");
  const { kind, cost, counters, bonuses, splash } = unit;
  const plural = (kind: UnitKind) => t("units-of", { kind });
  const feared = units.filter((other) => other.counters.includes(kind)).map((other) => other.kind);

  return (
    <li className="unit-card">
      <span className="troop">
        <Art name={`unit/${kind}/0`} />
      </span>
      <div>
        <h3>{t("unit", { kind })}</h3>
        <p className="row unit-cost">
          <Icon name="coins" />
          {t("unit-cost", { cost })}
        </p>
      </div>
      <div className="unit-count">{children}</div>
      <UnitStats unit={unit} />
      <p className="note unit-counters">
        {counters.length > 0 && (
          <span className="beats">{t("unit-beats", { kinds: list.format(counters.map(plural)) })} </span>
        )}
        {feared.length > 0 && (
          <span className="fears">{t("unit-fears", { kinds: list.format(feared.map(plural)) })} </span>
        )}
        {bonuses.map(({ against, damage }) => `${t("unit-bonus", { damage, kinds: plural(against) })} `)}
        {splash > 0 && t("unit-splash")}
      </p>
    </li>
  );
}

export function UnitStats({ unit, isBrief }: { unit: UnitEntry; isBrief?: boolean }) {
  const t = useText();
  const { hitPoints, attack, blow, meleeArmour, pierceArmour, range, minimumRange, speed, reload } = unit;
  const stats = {
    health: !isBrief && t("number", { value: hitPoints }),
    attack: t("stat-attack", { attack, blow }),
    armour: t("share", { part: meleeArmour, whole: pierceArmour }),
    range: range === null ? "–" : t("stat-range", { least: minimumRange, range }),
    speed: t("stat-decimal", { value: speed }),
    reload: !isBrief && t("stat-seconds", { value: reload }),
  };
  return (
    <dl className="unit-stats">
      {Object.entries(stats).map(
        ([stat, value]) =>
          value && (
            <div key={stat}>
              <dt>{t("stat", { stat })}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
