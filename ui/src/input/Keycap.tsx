// Shows a physical key by what is printed on it.

import { useSyncExternalStore } from "react";
import type { Control } from "../api/generated";
import { buttonFor } from "../gamepad/layout";
import { PadCap } from "../gamepad/PadCap";
import { useText } from "../i18n/localization";
import { useKeySets } from "./bindings";
import { usePad } from "./device";
import { useKeys } from "./keymap";
import { keyLegends } from "./legends";

const COMMAND_KEY = navigator.userAgent.includes("Mac") ? "Meta" : "Control";

interface KeycapProps {
  /** It may also be a chord, such as `Control+KeyZ`, whose letter is the one that it types. */
  code: string;
  /** On a button, where it is no part of the button's name. */
  isOrnament?: boolean;
}

/** Puts a key into words, by what is known of the keyboard so far. */
export function useKeyLabel(): (code: string) => string {
  const t = useText();
  return (code) =>
    keyLegends.of(code) ??
    code
      .split("+")
      .map((part) => t("key", { code: part === "Control" ? COMMAND_KEY : part.replace(/^(Key|Digit)/, "") }))
      .join(" ");
}

export function Keycap({ code, isOrnament }: KeycapProps) {
  const label = useKeyLabel();
  const legend = useSyncExternalStore(keyLegends.subscribe, () => keyLegends.of(code));
  return (
    <kbd className="keycap notched" aria-hidden={isOrnament}>
      {legend ?? label(code)}
    </kbd>
  );
}

/** The main key of an action in the key map, if it has any. */
export function ActionKey({ action, isOrnament }: { action: string; isOrnament?: boolean }) {
  const [code] = useKeys()(action);
  if (usePad()) return <PadCap button={buttonFor(action)} isOrnament={isOrnament} />;
  return code === undefined ? null : <Keycap code={code} isOrnament={isOrnament} />;
}

export function Keycaps({ codes }: { codes: readonly string[] }) {
  return (
    <span className="keys">
      {codes.map((code) => (
        <Keycap key={code} code={code} />
      ))}
    </span>
  );
}

/** The main key of one of the game's controls, if it has any. */
export function ControlKey({ control, isOrnament }: { control: Control; isOrnament?: boolean }) {
  const code = useKeySets([control])[0]?.[0];
  if (usePad()) return <PadCap button={buttonFor(control)} isOrnament={isOrnament} />;
  return code === undefined ? null : <Keycap code={code} isOrnament={isOrnament} />;
}
