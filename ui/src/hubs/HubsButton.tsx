// The way to the hubs, which says how many of them are working.

import { useState } from "react";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { HubsDialog, isTroubled } from "./HubsDialog";

export function HubsButton() {
  const t = useText();
  const { all } = useView("hubs");
  const [isOpen, setOpen] = useState(false);
  const online = all.filter(({ state }) => state.type === "online").length;

  return (
    <>
      <Button
        variant="quiet"
        className="hubs-button"
        icon={all.some(({ state }) => isTroubled(state)) ? "warning" : "tower"}
        onPress={() => setOpen(true)}
      >
        <span>{t("hubs-summary", { count: all.length, online })}</span>
      </Button>
      {isOpen && <HubsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
