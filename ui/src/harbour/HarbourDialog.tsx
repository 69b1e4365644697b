// A harbour: its quay, its shipyard, its board of jobs, and passage to friends.

import { useState } from "react";
import type { GoalKind, HarbourView, RosterEntry, VoyageView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Dialog } from "../kit/Dialog";
import { Tabs } from "../kit/Tabs";
import { Purse } from "../voyage/Gold";
import { Tiding } from "../voyage/Tidings";
import { useClosingKey } from "../voyage/useClosingKey";
import { JobBoard, Passages } from "./Boards";
import { Quay } from "./Quay";
import { Shipyard } from "./Shipyard";

type PageName = "quay" | "shipyard" | "jobs" | "friends";

/** It opens at what the player came for. */
const ERRANDS: Partial<Record<GoalKind, PageName>> = { upgrade: "shipyard", "find-work": "jobs" };

interface HarbourDialogProps {
  harbour: HarbourView;
  voyage: VoyageView;
  roster: RosterEntry[];
}

export function HarbourDialog({ harbour, voyage, roster }: HarbourDialogProps) {
  const t = useText();
  const { request } = useClient();
  const goal = useView("goal");
  const close = () => request({ type: "setHarbourOpen", open: false });
  useClosingKey("explore.interact", close);

  return (
    <Dialog title={harbour.name} className="paged harbour" aside={<Purse gold={voyage.gold} />} onClose={close}>
      <Tabs<PageName>
        label={t("harbour")}
        first={(goal && goal.purchase !== "map" && ERRANDS[goal.kind]) || "quay"}
        pages={[
          { id: "quay", icon: "anchor", label: t("quay"), content: <Quay harbour={harbour} voyage={voyage} /> },
          { id: "shipyard", icon: "ship", label: t("shipyard"), content: <Shipyard upgrades={harbour.shipyard} /> },
          { id: "jobs", icon: "quill", label: t("jobs"), content: <JobBoard offers={harbour.jobs} /> },
          {
            id: "friends",
            icon: "crew",
            label: t("passages"),
            content: <Passages passages={harbour.friends} roster={roster} />,
          },
        ]}
      />
      <Receipt />
    </Dialog>
  );
}

/** Confirms the latest thing done since the harbour was opened. */
function Receipt() {
  const latest = useView("news")
    .filter(({ yours }) => yours)
    .at(-1);
  const [before] = useState(latest?.id);
  return (
    <div className="receipt" role="status">
      {latest && latest.id !== before && <Tiding key={latest.id} {...latest} />}
    </div>
  );
}
