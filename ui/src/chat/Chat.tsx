// The chat: a button under the latest lines while it is closed, and a panel while it is open.

import { useRef, useState } from "react";
import { VisuallyHidden } from "react-aria-components";
import type { Audience as Channel, RosterEntry } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { isComposing } from "../input/targets";
import { useShortcut } from "../input/useShortcut";
import { Button } from "../kit/Button";
import { useBack } from "../system/back";
import { Audience } from "./Audience";
import { Channels } from "./Channels";
import { Composer } from "./Composer";
import { History, RecentLines } from "./Lines";
import { Recipient } from "./Recipient";
import { useDraft } from "./useDraft";
import { showsIn, useUnread } from "./useUnread";

/** Enter opens it for one message, and then play goes on. The button keeps it open. */
type Opening = "closed" | "forOneMessage" | "untilClosed";

interface ChatProps {
  roster: RosterEntry[];
  mayWhisper: boolean;
  /** Whether Enter opens it. */
  enabled: boolean;
}

export function Chat({ roster, mayWhisper, enabled }: ChatProps) {
  const t = useText();
  const lines = useView("chat");
  const field = useRef<HTMLInputElement>(null);
  const [opening, setOpening] = useState<Opening>("closed");
  // In a battle nobody has a body to stand near with.
  const spoken: Channel[] = useView("game")?.mode === "battle" ? ["everyone"] : ["near", "everyone"];
  const [channel, setChannel] = useState<Channel>(spoken[0] ?? "everyone");
  const [recipientId, setRecipientId] = useState(roster.find(({ rank, you }) => rank === "owner" && !you)?.id);
  const recipient = roster.find(({ id }) => id === recipientId);
  const channels: Channel[] = mayWhisper ? [...spoken, "whisper"] : spoken;
  const isOpen = opening !== "closed";
  const unread = useUnread(lines, isOpen ? channel : null);
  const draft = useDraft();

  useShortcut(
    "page.chat",
    () => {
      if (isOpen) field.current?.focus();
      else setOpening("forOneMessage");
    },
    enabled,
  );

  useBack(close, isOpen);

  function close() {
    setOpening("closed");
  }

  function submit() {
    field.current?.focus();
    const to = channel === "whisper" ? recipient : channel;
    if (draft.isBlank) close();
    else if (to && draft.send(to) && opening === "forOneMessage") close();
  }

  return (
    <div className="chat" data-open={isOpen}>
      <RecentLines lines={lines} />
      {isOpen ? (
        <section
          className="iron bracketed chat-panel"
          aria-label={t("chat")}
          data-keeps-keys
          onKeyDownCapture={({ key, nativeEvent, target, currentTarget }) => {
            // A player's menu is a child of this panel to React, and takes its own Escape.
            const isOurs = target instanceof Node && currentTarget.contains(target);
            if (key === "Escape" && isOurs && !isComposing(nativeEvent)) close();
          }}
        >
          <div className="row chat-head">
            <Channels channels={channels} channel={channel} unread={unread} onChange={setChannel} />
            <Button variant="quiet" icon="close" aria-label={t("chat-close")} data-icon-only onPress={close} />
          </div>
          <div className="chat-body">
            <History key={channel} channel={channel} lines={lines.filter((line) => showsIn(channel, line))} />
            {channel === "whisper" ? (
              <Recipient roster={roster} recipient={recipient} onChange={setRecipientId} />
            ) : (
              <Audience channel={channel} roster={roster} />
            )}
          </div>
          <Composer
            ref={field}
            draft={draft}
            channel={channel}
            onStep={(step) => setChannel(channels.at((channels.indexOf(channel) + step) % channels.length) ?? channel)}
            onSubmit={submit}
          />
        </section>
      ) : (
        <Button
          icon="speech"
          data-icon-only
          onPress={() => {
            // Go to the news, unless there is some in the channel that was left open.
            if (unread[0] && !unread.some((line) => line.channel === channel)) setChannel(unread[0].channel);
            setOpening("untilClosed");
          }}
        >
          <VisuallyHidden elementType="span">{t("chat-open", { unread: unread.length })}</VisuallyHidden>
          {unread.length > 0 ? (
            <span className="badge notched" aria-hidden>
              {t("number", { value: unread.length })}
            </span>
          ) : (
            <ActionKey action="page.chat" isOrnament />
          )}
        </Button>
      )}
    </div>
  );
}
