// The foot of the editor, at a table and on an island: the tools, and the settings of the one in hand.

import { useEffect } from "react";
import type { EditorView } from "../api/generated";
import { useText } from "../i18n/localization";
import { noteRecent } from "../palette/useRecent";
import type { Panel } from "../table/usePanels";
import { CursorStatus } from "./CursorStatus";
import { ToolOptions } from "./ToolOptions";
import { Tools } from "./Tools";

export function Bench({ editor, onOpen }: { editor: EditorView; onOpen: (panel: Panel) => void }) {
  const t = useText();
  useEffect(() => noteRecent(editor.tile), [editor.tile]);

  return (
    <section className="bench" aria-label={t("bench")}>
      <CursorStatus cursor={editor.cursor} />
      <ToolOptions editor={editor} onOpen={onOpen} />
      <Tools editor={editor} />
    </section>
  );
}
