// The grid of orders and formations. Each button shows its key.

import { useState } from "react";
import type { Aimed, Formation, OrdersView } from "../api/generated";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { actionName } from "../keys/names";
import { Button } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import type { IconName } from "../kit/icons";
import { Tip } from "../kit/Tip";
import { Toggle } from "../kit/Toggle";
import { useOrder } from "./useOrder";

/** By their names in the key map. */
export const ORDER_ICONS = {
  move: "march",
  "attack-move": "swords",
  patrol: "patrol",
  "attack-ground": "target",
  stop: "halt",
  hold: "shield",
  delete: "skull",
} satisfies Record<string, IconName>;

const ICONS = {
  ...ORDER_ICONS,
  line: "inLine",
  box: "inBox",
  spread: "spread",
  split: "split",
  "queue-switch": "queue",
} satisfies Record<string, IconName>;

const AIMED: readonly Aimed[] = ["move", "attack-move", "patrol", "attack-ground"];
const FORMATIONS: readonly Formation[] = ["line", "box", "spread", "split"];

export function Commands({ orders }: { orders: OrdersView }) {
  const t = useText();
  const give = useOrder();
  const [isDeleting, setDeleting] = useState(false);
  const { canOrder, canAttackGround, armed, queueing, selection } = orders;

  return (
    <section className="iron plate commands" aria-label={t("orders")}>
      {AIMED.map((order) => (
        <Command
          key={order}
          name={order}
          isOn={armed === order}
          isDisabled={!canOrder || (order === "attack-ground" && !canAttackGround)}
          onPress={() => give({ type: "arm", order })}
        />
      ))}
      {(["stop", "hold"] as const).map((type) => (
        <Command key={type} name={type} isDisabled={!canOrder} onPress={() => give({ type })} />
      ))}
      {FORMATIONS.map((formation) => (
        <Command
          key={formation}
          name={formation}
          isOn={orders.formation === formation}
          onPress={() => give({ type: "form", formation })}
        />
      ))}
      <Command name="queue-switch" isOn={queueing} onPress={() => give({ type: "toggleQueue" })} />
      {/* It is a slip of the thumb away from the others, so it asks first. */}
      <Command name="delete" isDisabled={!canOrder} onPress={() => setDeleting(true)} />
      {isDeleting && (
        <Confirm
          title={t("disband-title", { count: selection.reduce((sum, { count }) => sum + count, 0) })}
          warning={t("disband-warning")}
          icon="skull"
          yes={t("delete")}
          onConfirm={() => give({ type: "delete" })}
          onClose={() => setDeleting(false)}
        />
      )}
    </section>
  );
}

interface CommandProps {
  name: keyof typeof ICONS;
  /** Missing for a button that does not stay down. */
  isOn?: boolean;
  isDisabled?: boolean;
  onPress: () => void;
}

function Command({ name, isOn, isDisabled, onPress }: CommandProps) {
  const t = useText();
  const action = `battle.${name}`;
  const label = actionName(t, action);
  const caption = t("order-caption", { order: name });
  const tip = { label, shortcut: <ActionKey action={action} />, detail: t("order-about", { order: name }) };

  return (
    <div className="keyed">
      {isOn === undefined ? (
        <Tip {...tip}>
          <Button className="captioned" icon={ICONS[name]} aria-label={label} {...{ isDisabled, onPress }}>
            {caption}
          </Button>
        </Tip>
      ) : (
        <Toggle
          {...tip}
          {...{ caption, isDisabled }}
          className="captioned"
          icon={ICONS[name]}
          worded
          isSelected={isOn}
          onChange={onPress}
        />
      )}
      <ActionKey action={action} isOrnament />
    </div>
  );
}
