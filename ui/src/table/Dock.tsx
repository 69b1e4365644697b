// A row of tabs and the one panel that is open: at the side, or on a phone a sheet from the bottom.

import type { ReactNode } from "react";
import { Toolbar } from "react-aria-components";
import type { EditorView, TableView } from "../api/generated";
import { DiceTray } from "../dice/DiceTray";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { isComposing, isTextField } from "../input/targets";
import { useReportedArea } from "../input/useReportedArea";
import { useShortcut } from "../input/useShortcut";
import { Button } from "../kit/Button";
import type { IconName } from "../kit/icons";
import { Toggle } from "../kit/Toggle";
import { Palette } from "../palette/Palette";
import { PiecesPanel } from "../pieces/PiecesPanel";
import { TurnsPanel } from "../pieces/TurnsPanel";
import { useBack } from "../system/back";
import { useIsRoomy } from "./layout";
import { NotesPanel } from "./NotesPanel";
import { TablePanel } from "./TablePanel";
import type { Panel, Panels } from "./usePanels";

const ICONS: Record<Panel, IconName> = {
  tiles: "cube",
  pieces: "pawn",
  turns: "swords",
  dice: "dice",
  notes: "quill",
  table: "crown",
};

interface DockProps {
  table: TableView;
  editor: EditorView;
  panels: Panels;
  /** Whether the tabs' keys work. */
  enabled: boolean;
}

export function Dock({ table, editor, panels, enabled }: DockProps) {
  const t = useText();
  const isRoomy = useIsRoomy();
  const { open, show } = panels;
  const dock = useReportedArea("dock", isRoomy && open !== null);
  // A sheet covers the board, so it goes once something is taken in hand.
  const onTaken = () => {
    if (!isRoomy) show(null);
  };

  return (
    <div ref={dock} className="iron dock" data-open={open !== null}>
      <Toolbar className="plate dock-tabs" aria-label={t("panels")}>
        {panels.offered.map((panel) => (
          <DockTab key={panel} panel={panel} isOpen={panel === open} enabled={enabled} show={show} />
        ))}
      </Toolbar>
      {open && (
        <DockPanel key={open} panel={open} onClose={() => show(null)}>
          {open === "tiles" && <Palette editor={editor} search={panels.search} onTaken={onTaken} />}
          {open === "pieces" && <PiecesPanel table={table} editor={editor} onTaken={onTaken} />}
          {open === "turns" && <TurnsPanel table={table} />}
          {open === "dice" && <DiceTray />}
          {open === "notes" && <NotesPanel table={table} />}
          {open === "table" && <TablePanel table={table} editor={editor} />}
        </DockPanel>
      )}
    </div>
  );
}

export function DockPanel({ panel, onClose, children }: { panel: Panel; onClose: () => void; children: ReactNode }) {
  const t = useText();
  useBack(onClose, !useIsRoomy());
  return (
    <section
      className="panel"
      aria-label={t("panel", { panel })}
      onKeyDownCapture={({ key, target, nativeEvent }) => {
        if (key === "Escape" && isTextField(target) && !isComposing(nativeEvent)) target.blur();
      }}
    >
      <div className="row panel-head">
        <h2 className="heading grow">{t("panel", { panel })}</h2>
        <Button variant="quiet" icon="close" aria-label={t("panel-close")} data-icon-only onPress={onClose} />
      </div>
      {children}
    </section>
  );
}

interface DockTabProps {
  panel: Panel;
  isOpen: boolean;
  enabled: boolean;
  show: Panels["show"];
}

export function DockTab({ panel, isOpen, enabled, show }: DockTabProps) {
  const t = useText();
  const toggle = () => show(isOpen ? null : panel);
  useShortcut(`page.${panel}`, toggle, enabled);
  return (
    <Toggle
      icon={ICONS[panel]}
      label={t("panel", { panel })}
      shortcut={<ActionKey action={`page.${panel}`} />}
      placement="bottom"
      worded
      isSelected={isOpen}
      onChange={toggle}
    />
  );
}
