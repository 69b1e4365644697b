// Tabletop's entry on the title screen.

import type { Request } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";

export function StartCampaign({ onStart }: { onStart: (request: Request) => void }) {
  const t = useText();
  const { recipe } = useView("catalogue");
  const into = { type: "newCampaign", name: "" } as const;
  return (
    <Button
      icon="pawn"
      onPress={() => onStart({ type: "makeBoard", into, name: "", source: { type: "seed", recipe } })}
    >
      {t("new-campaign")}
    </Button>
  );
}
