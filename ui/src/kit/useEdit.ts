// Text that the game holds, while the player edits it here.

import { useEffect, useEffectEvent, useState } from "react";

/**
 * The props for a field. The edit is committed when the field is left or removed, and with
 * `pauseMs` also whenever the typing pauses for that long.
 */
export function useEdit(value: string, onCommit: (text: string) => void, pauseMs?: number) {
  const [edit, setEdit] = useState<{ text: string; isSent: boolean } | null>(null);

  function commit() {
    if (!edit || edit.isSent) return;
    onCommit(edit.text);
    setEdit({ ...edit, isSent: true });
  }
  const commitLater = useEffectEvent(commit);

  useEffect(() => () => commitLater(), []);
  useEffect(() => {
    if (pauseMs === undefined) return undefined;
    const timer = setTimeout(() => commitLater(), pauseMs);
    return () => {
      clearTimeout(timer);
    };
  }, [edit, pauseMs]);

  return {
    value: edit?.text ?? value,
    onChange: (text: string) => setEdit({ text, isSent: false }),
    onBlur: () => {
      commit();
      setEdit(null);
    },
  };
}
