// Copies a link that opens this seed at this place, where the page has an address to link to.

import { useState } from "react";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { copyText } from "../kit/clipboard";

export function PlaceLink({ link }: { link: () => string | null }) {
  const t = useText();
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean } | null>(null);

  async function copy() {
    const text = link();
    if (text !== null) setOutcome({ text, isCopied: await copyText(text) });
  }

  return (
    <>
      <Button icon={outcome?.isCopied ? "check" : "chart"} onPress={() => void copy()}>
        {outcome?.isCopied ? t("place-copied") : t("copy-place")}
      </Button>
      {outcome?.isCopied === false && (
        <p className="note" role="alert">
          {t("place-not-copied")} <span className="verbatim">{outcome.text}</span>
        </p>
      )}
    </>
  );
}
