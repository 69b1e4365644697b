// The one thing that the game thinks the player needs to learn just now.

import type { Control, Hint as HintKind } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { buttonFor } from "../gamepad/layout";
import { PadCap } from "../gamepad/PadCap";
import { useText } from "../i18n/localization";
import { MOVES, useKeySets } from "../input/bindings";
import { usePad } from "../input/device";
import { Keycaps } from "../input/Keycap";
import { useKeys } from "../input/keymap";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";

/** Its keys, if it has any, stand before its words: those of some controls, or of one of the page's actions. */
const HINTS: Record<HintKind, { icon: IconName; controls?: readonly Control[]; action?: string }> = {
  board: { icon: "ship", controls: ["interact"] },
  steer: { icon: "wheel", controls: MOVES },
  "read-map": { icon: "scroll" },
  dig: { icon: "spade", controls: ["interact"] },
  harbour: { icon: "anchor", controls: ["interact"] },
  fire: { icon: "cannon", controls: ["fire"] },
  loot: { icon: "crate" },
  repair: { icon: "hammer" },
  course: { icon: "compass" },
  wind: { icon: "wind" },
  chart: { icon: "chart", action: "page.chart" },
  crew: { icon: "crew", controls: ["interact"] },
  gunner: { icon: "target", controls: ["fire"] },
  claim: { icon: "flag", action: "page.build" },
  build: { icon: "hammer", action: "page.build" },
};

export function Hint() {
  const hint = useView("hint");
  return (
    <div className="hint" role="status">
      {hint && <Lesson key={hint} hint={hint} />}
    </div>
  );
}

function Lesson({ hint }: { hint: HintKind }) {
  const t = useText();
  const { request } = useClient();
  const { icon, controls = [], action = "" } = HINTS[hint];
  const ofPage = useKeys()(action).slice(0, 1);
  const [keys = ofPage] = useKeySets(controls);
  const hasPad = usePad();

  return (
    <div className="row notched hint-card">
      <Icon name={icon} />
      <p className="grow">
        <span className="desktop-only">
          {hasPad ? (
            <PadCap button={controls === MOVES ? "stick" : buttonFor(controls[0] ?? action)} />
          ) : (
            keys.length > 0 && <Keycaps codes={keys} />
          )}{" "}
          {t("hint", { hint, device: hasPad ? "pad" : "desktop" })}
        </span>
        <span className="touch-only">{t("hint", { hint, device: "touch" })}</span>
      </p>
      <Button
        variant="quiet"
        icon="close"
        aria-label={t("hint-dismiss")}
        data-icon-only
        onPress={() => request({ type: "dismissHint" })}
      />
    </div>
  );
}
