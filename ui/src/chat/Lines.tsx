// What has been said: a channel's history, and the latest lines, which fade.

import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Audience, ChatLine } from "../api/generated";
import { Outcome } from "../dice/Outcome";
import { useText } from "../i18n/localization";

const RECENT_MS = 10_000;

/** How near the end a reader must be for the history to follow new lines. */
const FOLLOW_WITHIN_PX = 24;

export function History({ channel, lines }: { channel: Audience; lines: ChatLine[] }) {
  const t = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const last = lines.at(-1);
  const ownLast = last?.you ? last.id : null;

  useLayoutEffect(() => {
    if (ownLast !== null) follows.current = true;
  }, [ownLast]);

  // The list also changes height under a phone's keyboard.
  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list) return undefined;
    const follow = () => {
      if (follows.current) list.scrollTop = list.scrollHeight;
    };
    const observer = new ResizeObserver(follow);
    observer.observe(list);
    follow();
    return () => {
      observer.disconnect();
    };
  }, [last?.id, lines.length]);

  return (
    <div
      ref={scroller}
      className="history"
      role="region"
      aria-label={t("chat-history")}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        follows.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX;
      }}
    >
      {lines.length === 0 && <p className="note">{t("chat-empty", { channel })}</p>}
      {lines.map((line) => (
        <p key={line.id} className="line" data-earlier={line.earlier}>
          <Words {...line} />
        </p>
      ))}
    </div>
  );
}

/** It is also what a screen reader hears, so it stays, unseen, while the chat is open. */
export function RecentLines({ lines }: { lines: ChatLine[] }) {
  const t = useText();
  const [faded, setFaded] = useState<ReadonlySet<string>>(new Set());

  return (
    <div className="recent" role="log" aria-live="polite" aria-label={t("chat-recent")}>
      {lines
        .filter(({ id, earlier }) => !earlier && !faded.has(id))
        .map((line) => (
          <RecentLine key={line.id} line={line} onFaded={() => setFaded((ids) => new Set(ids).add(line.id))} />
        ))}
    </div>
  );
}

function RecentLine({ line, onFaded }: { line: ChatLine; onFaded: () => void }) {
  const t = useText();
  const fade = useEffectEvent(onFaded);

  useEffect(() => {
    const timer = setTimeout(() => fade(), RECENT_MS);
    return () => {
      clearTimeout(timer);
    };
  }, []);

  return (
    <p className="line" data-roll={line.roll !== null} style={{ animationDuration: `${RECENT_MS}ms` }}>
      {line.channel === "everyone" && !line.roll && (
        <span className="label">{t("chat-channel", { channel: line.channel })} </span>
      )}
      <Words {...line} />
    </p>
  );
}

function Words({ name, colour, text, channel, to, you, roll }: ChatLine) {
  const t = useText();
  return (
    <>
      {channel === "whisper" && (
        <span className="whispered">
          {roll ? t("roll-secret") : you ? t("whisper-to", { name: to ?? "" }) : t("whisper-to-you")}{" "}
        </span>
      )}
      <span className="speaker" style={{ color: colour }}>
        <bdi>{name}</bdi>
      </span>{" "}
      <bdi>{text}</bdi>
      {roll && (
        <>
          {" "}
          <Outcome roll={roll} />
        </>
      )}
    </>
  );
}
