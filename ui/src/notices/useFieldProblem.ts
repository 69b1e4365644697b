// Shows the game's verdict on a typed value beside its field.

import { useCallback, useEffect } from "react";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { concerns, word, type Field } from "./wording";

/** The props for a `TextField`. The problem goes once the value is edited or the field is gone. */
export function useFieldProblem(field: Field, onChange: (value: string) => void) {
  const t = useText();
  const client = useClient();
  const first = useView("notices").find(({ notice }) => concerns(field, notice));

  const dismiss = useCallback(() => {
    for (const { id, notice } of client.state.notices) {
      if (concerns(field, notice)) client.request({ type: "dismissNotice", id });
    }
  }, [client, field]);

  useEffect(() => dismiss, [dismiss]);

  return {
    problem: first ? word(t, first.notice) : null,
    onChange: (value: string) => {
      dismiss();
      onChange(value);
    },
  };
}
