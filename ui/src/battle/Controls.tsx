// The foot of a match's HUD: control groups, the selection, and the orders that it can be given.

import type { SightView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Commands } from "./Commands";
import { sideName } from "./Emblem";
import { Groups } from "./Groups";
import { Selection } from "./Selection";

export function Controls() {
  const orders = useView("orders");
  if (!orders) return null;
  const commands = orders.side !== null;

  return (
    <>
      <div className="selection-stack">
        <div role="status">{orders.cursor && <Sight {...orders.cursor} />}</div>
        {commands && <Groups orders={orders} />}
        {(commands || orders.selection.length > 0) && <Selection orders={orders} />}
      </div>
      {commands && <Commands orders={orders} />}
    </>
  );
}

function Sight({ x, y, kind, side }: SightView) {
  const t = useText();
  const owner = useView("contest")?.sides[side ?? -1];
  return (
    <p className="iron note sight">
      {kind && owner
        ? t("sight-unit", { x, y, unit: t("unit", { kind }), name: sideName(t, owner) })
        : t("sight-ground", { x, y })}
    </p>
  );
}
