// The labels of a replay that is not the whole match as it was played.

import { useText } from "../i18n/localization";

export function Caveats({ cut, approximate }: { cut: boolean; approximate: boolean }) {
  const t = useText();
  return (
    <>
      {approximate && <span className="caveat">{t("replay-approximate")}</span>}{" "}
      {cut && <span className="caveat">{t("replay-cut")}</span>}
    </>
  );
}
