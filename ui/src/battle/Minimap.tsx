// The frame of the minimap, and the buttons that move the view. The game draws the map, and takes its clicks.

import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { useReportedArea } from "../input/useReportedArea";
import { actionName } from "../keys/names";
import { IconButton } from "../kit/Button";
import { useOrder } from "./useOrder";

const BUTTONS = [
  { type: "centre", icon: "pin", action: "battle.centre" },
  { type: "fit", icon: "fit", action: "battle.fit" },
  { type: "zoomOut", icon: "minus", action: "battle.zoom-out" },
  { type: "zoomIn", icon: "plus", action: "battle.zoom-in" },
] as const;

export function Minimap({ isShown }: { isShown: boolean }) {
  const t = useText();
  const give = useOrder();
  const hasArmy = (useView("orders")?.side ?? null) !== null;
  // With an army come the orders, which on a small screen move the frame.
  const frame = useReportedArea("minimap", isShown, hasArmy);

  return (
    <section className="overview" aria-label={t("view")}>
      <div className="iron plate">
        {BUTTONS.filter(({ type }) => hasArmy || type !== "centre").map(({ type, icon, action }) => (
          <IconButton
            key={type}
            className={`view-${icon}`}
            icon={icon}
            label={actionName(t, action)}
            shortcut={<ActionKey action={action} />}
            onPress={() => give({ type })}
          />
        ))}
      </div>
      <div ref={frame} className="minimap notched bracketed" role="img" aria-label={t("minimap")} />
    </section>
  );
}
