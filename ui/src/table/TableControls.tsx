// All that a table adds to the HUD: the tools along the bottom, the dock, and the view's controls.

import type { EditorView, TableView } from "../api/generated";
import { Bench } from "../tools/Bench";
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
  const panels = usePanels(editor, enabled);

  return (
    <>
      <Bench editor={editor} onOpen={panels.show} />
      <Dock table={table} editor={editor} panels={panels} enabled={enabled} />
      <ViewControls editor={editor} />
    </>
  );
}
