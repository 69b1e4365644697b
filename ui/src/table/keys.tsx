// The keys of a board, as the game says they are bound.

import type { BoardAction, BoardControl, Tool } from "../api/generated";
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
