// Which lines the player has yet to see in the panel.

import { useState } from "react";
import type { Audience, ChatLine } from "../api/generated";

/** A whisper shows in every channel, so that it is never missed, and a roll wherever it may be typed. */
export function showsIn(channel: Audience, line: ChatLine): boolean {
  return line.channel === channel || line.channel === "whisper" || (line.roll !== null && channel !== "whisper");
}

/** `reading` is the channel on show, if any. */
export function useUnread(lines: ChatLine[], reading: Audience | null): ChatLine[] {
  const [read, setRead] = useState<ReadonlySet<string>>(new Set());
  // A roll has been shown to all already.
  const unread = lines.filter(({ id, you, earlier, roll }) => !you && !earlier && !roll && !read.has(id));

  const onShow = unread.filter((line) => reading !== null && showsIn(reading, line));
  if (onShow.length > 0) setRead(new Set([...read, ...onShow.map(({ id }) => id)]));

  return unread;
}
