// Waits for the key that an action is to have. Tab still reaches its buttons, and Escape closes it.

import { useEffect, useEffectEvent, useState } from "react";
import { useText } from "../i18n/localization";
import { keyName } from "../input/keymap";
import { listen } from "../input/listen";
import { isCommand } from "../input/targets";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";

/** These may be the start of a chord or of Shift+Tab, so they count only once they are let go. */
const SLOW_KEYS = new Set(["Shift", "Alt"]);
const PASSED_KEYS = new Set(["Tab", "Escape", "Control", "Meta"]);
const BUTTON_KEYS = new Set(["Enter", " "]);

interface KeyRecorderProps {
  name: string;
  takesChords: boolean;
  onRecord: (key: string) => void;
  /** Missing if there is no key yet. */
  onClear?: () => void;
  /** Follows every answer. */
  onClose: () => void;
}

export function KeyRecorder({ name, takesChords, onRecord, onClear, onClose }: KeyRecorderProps) {
  const t = useText();
  const [isRefused, setRefused] = useState(false);

  function record(key: string) {
    onRecord(key);
    onClose();
  }
  const recordLater = useEffectEvent(record);

  useEffect(() => {
    let alone: string | null = null;
    return listen(
      window,
      {
        keydown(event) {
          alone = SLOW_KEYS.has(event.key) && !isCommand(event) ? event.code : null;
          if (SLOW_KEYS.has(event.key) || PASSED_KEYS.has(event.key) || event.code === "Tab") return;
          if (BUTTON_KEYS.has(event.key) && event.target instanceof HTMLButtonElement) return;
          event.preventDefault();
          event.stopPropagation();
          if (event.repeat) return;
          const key = keyName(event, () => true);
          if (key && (takesChords || !isCommand(event))) recordLater(key);
          else setRefused(true);
        },
        keyup({ code }) {
          if (code === alone) recordLater(code);
        },
      },
      { capture: true },
    );
  }, [takesChords]);

  return (
    <Dialog title={name} onClose={onClose}>
      <p className="row key-prompt notched" data-records-key>
        <Icon name="keyboard" />
        {t("key-press", { chords: String(takesChords) })}
      </p>
      {isRefused && (
        <p className="problem" role="alert">
          {t("key-unusable", { chords: String(takesChords) })}
        </p>
      )}
      <div className="button-pairs">
        <Button onPress={() => record("Escape")}>{t("key-use-escape")}</Button>
        {onClear ? (
          <Button
            icon="bin"
            onPress={() => {
              onClear();
              onClose();
            }}
          >
            {t("key-clear")}
          </Button>
        ) : (
          <Button onPress={onClose}>{t("cancel")}</Button>
        )}
      </div>
    </Dialog>
  );
}
