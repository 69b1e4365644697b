// The control groups that have anyone in them, and the next free one. A long press sets any of them anew.

import { mergeProps, useLongPress, usePress } from "react-aria";
import type { GroupView, OrdersView } from "../api/generated";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Icon } from "../kit/Icon";
import { useOrder } from "./useOrder";

/** As they lie on a keyboard. */
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export function Groups({ orders: { groups, canOrder } }: { orders: OrdersView }) {
  const t = useText();
  const free = canOrder ? DIGITS.find((digit) => !groups[digit]) : undefined;
  const shown = DIGITS.filter((digit) => groups[digit] ?? digit === free);
  if (shown.length === 0) return null;

  return (
    <section className="iron plate groups" aria-label={t("groups")}>
      {shown.map((digit) => (
        <GroupButton key={digit} digit={digit} members={groups[digit] ?? null} />
      ))}
    </section>
  );
}

function GroupButton({ digit: group, members }: { digit: number; members: GroupView | null }) {
  const t = useText();
  const give = useOrder();
  const { longPressProps } = useLongPress({
    accessibilityDescription: t("group-hold"),
    onLongPress: () => give({ type: "assign", group }),
  });
  const { pressProps } = usePress({
    onPress: ({ ctrlKey, metaKey }) => give({ type: members && !ctrlKey && !metaKey ? "recall" : "assign", group }),
  });

  return (
    <button
      {...mergeProps(longPressProps, pressProps)}
      type="button"
      className="button troop"
      aria-label={members ? t("group", { group, count: members.count }) : t("key-group", { verb: "assign", group })}
      aria-current={members?.selected}
    >
      {members ? <Art name={`unit/${members.kind}/${members.colour}`} /> : <Icon name="plus" />}
      <span className="group-digit">{t("number", { value: group })}</span>{" "}
      {members && <span className="troop-count">{t("number", { value: members.count })}</span>}
    </button>
  );
}
