// A stranger at the door. The card never takes the focus, so play goes on until it is answered.

import type { Person } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { Button } from "../kit/Button";
import { Portrait } from "../kit/Sprite";
import { UserText } from "../kit/UserText";

/** `behind` counts those who knocked later, and are asked about next. */
export function KnockCard({ caller, behind }: { caller: Person; behind: number }) {
  const t = useText();
  return (
    <div className="iron bracketed stack card" role="group" aria-label={t("knock-by", { name: caller.name })}>
      <div className="row">
        <Portrait avatar={caller.avatar} />
        <div className="grow">
          <UserText>{caller.name}</UserText>
          <p className="note">{t("knock", { behind })}</p>
        </div>
      </div>
      <div className="button-pairs">
        <Answer measure="admit" player={caller.id} />
        <Answer measure="decline" player={caller.id} />
      </div>
    </div>
  );
}

function Answer({ measure, player }: { measure: "admit" | "decline"; player: string }) {
  const t = useText();
  const { request } = useClient();
  const label = t("measure", { measure });

  function answer() {
    request({ type: "take", measure, player });
  }
  useShortcut(`page.${measure}`, answer);

  return (
    <Button variant={measure === "admit" ? "primary" : "plain"} onPress={answer}>
      {label}
      <ActionKey action={`page.${measure}`} isOrnament />
    </Button>
  );
}
