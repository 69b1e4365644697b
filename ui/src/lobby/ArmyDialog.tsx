// An army: at a glance on a button, and in full where it is chosen or bought.

import type { ArmyChange, ArmyView, LobbyView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { Gauge } from "../battle/Gauge";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { Stepper } from "../kit/Stepper";
import { Choice } from "../kit/Toggle";
import { UnitCard } from "./UnitCard";

interface ArmyButtonProps {
  army: ArmyView;
  /** Of the side that it belongs to, unless every side has it. */
  colour?: number;
  mayChange: boolean;
  /** For an army that is bought. */
  budget?: number;
  onPress: () => void;
}

export function ArmyButton({ army, colour = 0, mayChange, budget, onPress }: ArmyButtonProps) {
  const { troops, units, cost, preset } = army;
  const t = useText();
  return (
    <Button className="army-button" onPress={onPress}>
      <span className="row">
        <span className="grow">
          {budget === undefined
            ? t("army-each", { name: t("preset", { preset: preset ?? "custom" }), count: units })
            : t("army-bought", { count: units, cost, budget })}
        </span>{" "}
        <span className="label">{t("army-action", { action: !mayChange ? "view" : budget ? "buy" : "change" })}</span>
      </span>
      <span className="kinds" aria-hidden>
        {troops.map(({ kind, count }) => (
          <span key={kind} className="troop">
            <Art name={`unit/${kind}/${colour}`} />
            <span className="troop-count">{t("number", { value: count })}</span>
          </span>
        ))}
      </span>
    </Button>
  );
}

interface ArmyDialogProps {
  lobby: LobbyView;
  /** Whose purchase it is. Null for the army that every side has. */
  slot: number | null;
  onClose: () => void;
}

export function ArmyDialog({ lobby, slot, onClose }: ArmyDialogProps) {
  const t = useText();
  const { request } = useClient();
  const { units, presets, maxUnits } = useView("armoury");
  const buyer = lobby.slots[slot ?? -1];
  const army = buyer?.army ?? lobby.army;
  const mayChange = buyer?.mayBuy ?? lobby.mayArrange;
  const left = lobby.budget - army.cost;
  const change = (change: ArmyChange) => request({ type: "changeArmy", slot, change });

  return (
    <Dialog title={t("army-title", { bought: String(buyer !== undefined) })} onClose={onClose} wide>
      {mayChange && (
        <Choice
          className="presets"
          label={t("presets")}
          worded
          value={army.preset}
          options={presets.map(({ preset }) => ({ value: preset, label: t("preset", { preset }) }))}
          onChange={(preset) => change({ type: "preset", preset })}
        />
      )}
      <ul className="unit-cards">
        {units.map((unit) => {
          const { kind, cost, ship } = unit;
          const count = army.troops.find((troop) => troop.kind === kind)?.count ?? 0;
          return (
            <UnitCard key={kind} unit={unit}>
              {ship && !lobby.map.hasShips ? (
                <p className="note">{t("army-no-ships")}</p>
              ) : mayChange ? (
                <Stepper
                  label={t("unit", { kind })}
                  value={count}
                  min={0}
                  max={buyer ? count + Math.floor(Math.max(0, left) / cost) : maxUnits}
                  onChange={(count) => change({ type: "count", kind, count })}
                  onStep={(count) => change({ type: "add", kind, count })}
                />
              ) : (
                <p className="numeral">{t("number", { value: count })}</p>
              )}
            </UnitCard>
          );
        })}
      </ul>
      <div className="row army-total">
        <Icon name={buyer ? "coins" : "crew"} />
        <div className="grow" role="status">
          {buyer ? t("army-left", { count: army.units, left }) : t("unit-count", { count: army.units })}
          {buyer && <Gauge share={army.cost / lobby.budget} />}
        </div>
        {mayChange && buyer && <Button onPress={() => change({ type: "clear" })}>{t("army-clear")}</Button>}
        <Button icon="check" onPress={onClose}>
          {t("done")}
        </Button>
      </div>
    </Dialog>
  );
}
