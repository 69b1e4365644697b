// Shows a physical key by what is printed on it.

import { useSyncExternalStore } from "react";
import type { Control } from "../api/generated";
import { useText } from "../i18n/localization";
import { useKeySets } from "./bindings";
import { keyLegends } from "./legends";

export function Keycap({ code }: { code: string }) {
  const t = useText();
  const legend = useSyncExternalStore(keyLegends.subscribe, () => keyLegends.of(code));
  return <kbd className="keycap notched">{legend ?? t("key", { code })}</kbd>;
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
export function ControlKey({ control }: { control: Control }) {
  const code = useKeySets([control])[0]?.[0];
  return code === undefined ? null : <Keycap code={code} />;
}
