// Shows one of a gamepad's buttons, where a key would otherwise be shown.

import { useText } from "../i18n/localization";
import type { PadButton } from "./reader";

interface PadCapProps {
  /** With none, nothing is shown. */
  button: PadButton | "stick" | undefined;
  isOrnament?: boolean;
}

export function PadCap({ button, isOrnament }: PadCapProps) {
  const t = useText();
  if (!button) return null;
  return (
    <kbd className="keycap notched pad-cap" data-button={button} aria-hidden={isOrnament}>
      {t("gamepad-button", { button, letters: button.toUpperCase() })}
    </kbd>
  );
}
