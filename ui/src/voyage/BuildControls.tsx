// Building on a claimed island, with a table's tools and palette.

import { useEffect } from "react";
import { Toolbar } from "react-aria-components";
import type { EditorView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { Button } from "../kit/Button";
import { Palette } from "../palette/Palette";
import { noteRecent } from "../palette/useRecent";
import { DockPanel, DockTab } from "../table/Dock";
import { useIsRoomy } from "../table/layout";
import { usePanels } from "../table/usePanels";
import { ViewControls } from "../table/ViewControls";
import { CursorStatus } from "../tools/CursorStatus";
import { ToolOptions } from "../tools/ToolOptions";
import { Tools } from "../tools/Tools";

/** `enabled` is whether the page's keys work. */
export function BuildControls({ editor, enabled }: { editor: EditorView; enabled: boolean }) {
  const t = useText();
  const { request } = useClient();
  const isRoomy = useIsRoomy();
  const { open, show, search } = usePanels(editor, enabled);
  const isOpen = open === "tiles";
  const finish = () => request({ type: "setBuilding", building: false });
  useShortcut("page.menu", finish, enabled);
  useEffect(() => noteRecent(editor.tile), [editor.tile]);

  return (
    <>
      <Button variant="primary" icon="check" className="build-done" onPress={finish}>
        {t("done")}
        {!editor.canCancel && <ActionKey action="page.menu" isOrnament />}
      </Button>
      <section className="bench" aria-label={t("bench")}>
        <CursorStatus cursor={editor.cursor} />
        <ToolOptions editor={editor} onOpen={show} />
        <Tools editor={editor} />
      </section>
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
