// Tells the game where an element lies, for as long as it is shown.

import { useEffect, useRef, type RefObject } from "react";
import { useClient } from "../api/hooks";
import { listen } from "./listen";

/** `layout` is anything whose change may move the element without resizing it. */
export function useReportedArea(
  type: "minimap" | "dock",
  isShown: boolean,
  layout?: unknown,
): RefObject<HTMLDivElement | null> {
  const { input } = useClient();
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = ref.current;
    if (!element || !isShown) return undefined;
    const report = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      input([{ type, area: { x, y, width, height } }]);
    };
    report();
    const observer = new ResizeObserver(report);
    observer.observe(element);
    const stopListening = listen(window, { resize: report });
    return () => {
      observer.disconnect();
      stopListening();
      input([{ type, area: null }]);
    };
  }, [input, type, isShown, layout]);

  return ref;
}
