// Who can hurt whom on a voyage.

import type { Terms } from "../api/generated";
import { useText } from "../i18n/localization";
import type { IconName } from "../kit/icons";
import { Choice } from "../kit/Toggle";

const TERMS: [Terms, IconName][] = [
  ["peaceful", "dove"],
  ["cooperative", "crew"],
  ["free-for-all", "swords"],
];

export function TermsChoice({ terms, onChange }: { terms: Terms; onChange: (terms: Terms) => void }) {
  const t = useText();
  return (
    <div className="field terms-choice">
      <span className="label">{t("terms")}</span>
      <Choice
        label={t("terms")}
        worded
        className="captioned"
        options={TERMS.map(([value, icon]) => ({ value, icon, label: t("terms-named", { terms: value }) }))}
        value={terms}
        onChange={onChange}
      />
      <p className="note" aria-live="polite">
        {t("terms-about", { terms })}
      </p>
    </div>
  );
}
