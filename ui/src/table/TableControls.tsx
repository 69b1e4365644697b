// All that a table adds to the HUD: the tools along the bottom, the dock, and the view's controls.

import { useEffect } from "react";
import type { EditorView, TableView } from "../api/generated";
import { useText } from "../i18n/localization";
import { noteRecent } from "../palette/useRecent";
import { CursorStatus } from "../tools/CursorStatus";
import { ToolOptions } from "../tools/ToolOptions";
import { Tools } from "../tools/Tools";
import { Dock } from "./Dock";
import { usePanels } from "./usePanels";
import { ViewControls } from "./ViewControls";

interface TableControlsProps {
  table: TableView;
  editor: EditorView;
  /** Whether the page's keys work. */
  enabled: boolean;
}

export function TableControls({ table, editor, enabled }: TableControlsProps) {
  const t = useText();
  const panels = usePanels(editor, enabled);
  useEffect(() => noteRecent(editor.tile), [editor.tile]);

  return (
    <>
      <section className="bench" aria-label={t("bench")}>
        <CursorStatus cursor={editor.cursor} />
        <ToolOptions editor={editor} onOpen={panels.show} />
        <Tools editor={editor} />
      </section>
      <Dock table={table} editor={editor} panels={panels} enabled={enabled} />
      <ViewControls editor={editor} />
    </>
  );
}
