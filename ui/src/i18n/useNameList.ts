// Joins players' names into a phrase.

import { useListFormatter } from "react-aria";

export function useNameList(): (names: string[]) => string {
  const list = useListFormatter({ type: "conjunction" });
  // Isolated, so that one name's text direction cannot reorder the names beside it.
  return (names) => list.format(names.map((name) => `\u2068${name}\u2069`));
}
