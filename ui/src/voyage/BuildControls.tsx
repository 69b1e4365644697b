// Building on a claimed island, with a table's tools and palette.

import { Toolbar } from "react-aria-components";
import type { EditorView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { Button } from "../kit/Button";
import { Palette } from "../palette/Palette";
import { DockPanel, DockTab } from "../table/Dock";
import { useIsRoomy } from "../table/layout";
import { usePanels } from "../table/usePanels";
import { ViewControls } from "../table/ViewControls";
import { Bench } from "../tools/Bench";

/** `enabled` is whether the page's keys work. */
export function BuildControls({ editor, enabled }: { editor: EditorView; enabled: boolean }) {
  const t = useText();
  const { request } = useClient();
  const isRoomy = useIsRoomy();
  const { open, show, search } = usePanels(editor, enabled);
  const isOpen = open === "tiles";
  const finish = () => request({ type: "setBuilding", building: false });
  useShortcut("page.menu", finish, enabled);

  return (
    <>
      <Button variant="primary" icon="check" className="build-done" onPress={finish}>
        {t("done")}
        {!editor.canCancel && <ActionKey action="page.menu" isOrnament />}
      </Button>
      <Bench editor={editor} onOpen={show} />
      <div className="iron dock build-dock" data-open={isOpen}>
        <Toolbar className="plate dock-tabs" aria-label={t("panels")}>
          <DockTab panel="tiles" {...{ isOpen, enabled, show }} />
        </Toolbar>
        {isOpen && (
          <DockPanel panel="tiles" onClose={() => show(null)}>
            <Palette editor={editor} search={search} onTaken={() => show(isRoomy ? "tiles" : null)} />
          </DockPanel>
        )}
      </div>
      <ViewControls editor={editor} />
    </>
  );
}
