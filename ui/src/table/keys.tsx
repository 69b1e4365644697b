// The keys of a board, as the game says they are bound.

import type { BoardAction, BoardControl, EditorView, Tool } from "../api/generated";
import { useView } from "../api/hooks";
import { keySets } from "../input/bindings";
import { Keycap } from "../input/Keycap";

/** No tool, action or other control shares a name. */
export type BoardControlName = Tool | BoardAction | Exclude<BoardControl["type"], "tool" | "action">;

function nameOf(control: BoardControl): BoardControlName {
  if (control.type === "tool") return control.tool;
  return control.type === "action" ? control.action : control.type;
}

/** Each way to work some controls, the main one first. */
export function useBoardKeySets(names: readonly BoardControlName[]): string[][] {
  const bindings = useView("boardBindings");
  return keySets(
    names.flatMap((name) => bindings.filter(({ control }) => nameOf(control) === name).map(({ keys }) => keys)),
  );
}

export function BoardKey({ control }: { control: BoardControlName }) {
  const code = useBoardKeySets([control])[0]?.[0];
  return code === undefined ? null : <Keycap code={code} />;
}

/** The chords that the board uses, and whichever of the page's own keys it has a use for just now. */
export function useClaimedKeys(editor: EditorView | null): string[] {
  const bindings = useView("boardBindings");
  if (!editor) return [];
  const isIdle: Partial<Record<BoardControlName, boolean>> = { cancel: !editor.canCancel, press: !editor.cursor };
  return bindings.filter(({ control }) => !isIdle[nameOf(control)]).flatMap(({ keys }) => keys);
}
