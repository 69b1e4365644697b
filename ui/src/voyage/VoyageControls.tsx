// All that a voyage adds to the HUD.

import type { GameView, VoyageView } from "../api/generated";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { Button } from "../kit/Button";
import type { IconName } from "../kit/icons";
import { ActionBar, ZoomButtons } from "../play/Actions";
import { Crewing } from "./Crewing";
import { Goal } from "./Goal";
import { Hint } from "./Hint";
import { Instruments } from "./Instruments";
import { Sinking } from "./Sinking";

export type VoyageDialogName = "chart" | "journal" | "island";

interface VoyageControlsProps {
  game: GameView;
  voyage: VoyageView;
  /** Whether the page's keys work. */
  enabled: boolean;
  onOpen: (dialog: VoyageDialogName) => void;
}

export function VoyageControls({ game, voyage, enabled, onOpen }: VoyageControlsProps) {
  const t = useText();
  const { crew, claim, plot, mayBuild, sunk } = voyage;
  const opening = (dialog: VoyageDialogName) => ({ enabled, onOpen: () => onOpen(dialog) });

  return (
    <>
      <Instruments voyage={voyage} />
      <div className="logbook">
        {crew && <Crewing crew={crew} roster={game.roster} />}
        <Goal onOpenJournal={() => onOpen("journal")} />
      </div>
      <div className="stations">
        <Station action="page.chart" icon="chart" label={t("sea-chart")} {...opening("chart")} />
        <Station action="page.journal" icon="book" label={t("journal")} {...opening("journal")} />
        {(plot ?? claim) && (
          <Station
            action="page.build"
            icon={mayBuild ? "hammer" : "flag"}
            label={mayBuild ? t("build") : plot ? t("island") : t("claim")}
            {...opening("island")}
          />
        )}
      </div>
      {sunk ? (
        <Sinking {...sunk} />
      ) : (
        <div className="helm">
          <Hint />
          <ActionBar paused={game.paused} />
        </div>
      )}
      <ZoomButtons />
    </>
  );
}

interface StationProps {
  action: `page.${string}`;
  icon: IconName;
  label: string;
  enabled: boolean;
  onOpen: () => void;
}

function Station({ action, icon, label, enabled, onOpen }: StationProps) {
  useShortcut(action, onOpen, enabled);
  return (
    <Button icon={icon} className="captioned" onPress={onOpen}>
      {label}
      <ActionKey action={action} isOrnament />
    </Button>
  );
}
