// Shows a gamepad's buttons: one by one, as a help sheet, and under a menu.

import { useText } from "../i18n/localization";
import { usePad } from "../input/device";
import { Group } from "../play/HelpRows";
import { LAYOUT } from "./layout";
import { PadCap } from "./PadCap";
import type { PadButton } from "./reader";

export function PadLayout() {
  const t = useText();
  const isInUse = usePad();
  const uses = [...new Set(LAYOUT.map(([, use]) => use))];
  const row = (use: string, buttons: (PadButton | "stick")[]) => (
    <li key={use} className="row">
      {t("gamepad-use", { use: use.replace("page.", "") })}
      <span className="keys">
        {buttons.map((button) => (
          <PadCap key={button} button={button} />
        ))}
      </span>
    </li>
  );

  return (
    <div className="pad-layout">
      <Group icon="gamepad" title={t("gamepad")}>
        {!isInUse && <li className="row note">{t("gamepad-absent")}</li>}
        {row("steer", ["stick"])}
        {uses.map((use) =>
          row(
            use,
            LAYOUT.filter(([, its]) => its === use).map(([button]) => button),
          ),
        )}
      </Group>
    </div>
  );
}

const MENU_PROMPTS = { choose: ["a"], back: ["b"], pages: ["lb", "rb"], zoom: ["lt", "rt"] } as const;

/** The style sheet shows those that apply. */
export function MenuPrompts() {
  const t = useText();
  if (!usePad()) return null;
  return (
    <div className="iron row pad-prompts" aria-hidden>
      {Object.entries(MENU_PROMPTS).map(([use, buttons]) => (
        <span key={use} className="keys" data-use={use}>
          {buttons.map((button) => (
            <PadCap key={button} button={button} />
          ))}
          {t("gamepad-use", { use })}
        </span>
      ))}
    </div>
  );
}
