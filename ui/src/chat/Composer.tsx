// The field that a message is typed in.

import { useEffect, useState, type KeyboardEvent, type Ref } from "react";
import { Input, Text, TextField } from "react-aria-components";
import type { Audience } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { isComposing } from "../input/targets";
import { Button } from "../kit/Button";
import type { Draft } from "./useDraft";

/** The room left is shown once it is down to this many characters. */
const NEAR_LIMIT = 30;

interface ComposerProps {
  ref: Ref<HTMLInputElement>;
  draft: Draft;
  channel: Audience;
  /** Steps to the channel before or after. */
  onStep: (step: -1 | 1) => void;
  onSubmit: () => void;
}

export function Composer({ ref, draft, channel, onStep, onSubmit }: ComposerProps) {
  const t = useText();
  const { request } = useClient();
  const [typing, setTyping] = useState(false);
  const isTooLong = draft.room < 0;

  // An effect, since a field that is removed gets no blur.
  useEffect(() => {
    if (!typing) return undefined;
    request({ type: "setTyping", typing: true });
    return () => {
      request({ type: "setTyping", typing: false });
    };
  }, [typing, request]);

  function keydown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent) || event.repeat) return;
    if (event.key === "Enter") onSubmit();
    else if (event.key === "ArrowUp" || event.key === "ArrowDown") onStep(event.key === "ArrowUp" ? -1 : 1);
    else return;
    event.preventDefault();
  }

  return (
    <div className="row composer">
      <TextField
        className="field grow"
        aria-label={t("chat-message")}
        value={draft.text}
        isInvalid={isTooLong}
        validationBehavior="aria"
        autoFocus
        onChange={draft.setText}
        onFocusChange={setTyping}
      >
        <Input
          ref={ref}
          className="notched"
          placeholder={t("chat-placeholder", { channel })}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          onKeyDown={keydown}
        />
        <Text slot="description" className={`room ${isTooLong ? "problem" : "note"}`}>
          {isTooLong && <span role="alert">{t("chat-over", { count: -draft.room })}</span>}
          {!isTooLong && draft.room <= NEAR_LIMIT && t("chat-room", { count: draft.room })}
        </Text>
      </TextField>
      <Button
        icon="send"
        aria-label={t("chat-send")}
        data-icon-only
        isDisabled={draft.isBlank || isTooLong}
        preventFocusOnPress
        onPress={onSubmit}
      />
    </div>
  );
}
