// Shows a physical key by what is printed on it.

import { useSyncExternalStore } from "react";
import { useText } from "../i18n/localization";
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
