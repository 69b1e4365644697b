// Asks for a picture, and knows that it is being made until a notice says how it went.

import { useState } from "react";
import type { Notice, ScreenRect } from "../api/generated";
import { useClient, useView } from "../api/hooks";

const OUTCOMES: Notice["code"][] = ["exported", "export-empty", "export-scale", "export-too-large", "export-failed"];

export function useExport() {
  const { request } = useClient();
  const outcomes = useView("notices")
    .filter(({ notice }) => OUTCOMES.includes(notice.code))
    .map(({ id }) => id);
  /** While one is being made: the outcomes that were on show before it. */
  const [earlier, setEarlier] = useState<number[] | null>(null);

  if (earlier && outcomes.some((id) => !earlier.includes(id))) setEarlier(null);

  return {
    isSaving: earlier !== null,
    save: (area: ScreenRect | null, scale: number) => {
      request({ type: "export", area, scale });
      setEarlier(outcomes);
    },
  };
}
