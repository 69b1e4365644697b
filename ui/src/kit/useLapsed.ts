// A timer for what shows only for a while.

import { useEffect, useState } from "react";

/** Whether `ms` have passed since the component appeared. */
export function useLapsed(ms: number): boolean {
  const [lapsed, setLapsed] = useState(false);

  useEffect(() => {
    const timer = setTimeout(setLapsed, ms, true);
    return () => {
      clearTimeout(timer);
    };
  }, [ms]);

  return lapsed;
}
