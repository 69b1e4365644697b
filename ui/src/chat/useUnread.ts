// Which lines the player has yet to see in the panel.

import { useState } from "react";
import type { Channel, ChatLine } from "../api/generated";

/** `reading` is the channel on show, if any. */
export function useUnread(lines: ChatLine[], reading: Channel | null): ChatLine[] {
  const [read, setRead] = useState<ReadonlySet<string>>(new Set());
  const unread = lines.filter(({ id, you, earlier }) => !you && !earlier && !read.has(id));

  const onShow = unread.filter(({ channel }) => channel === reading);
  if (onShow.length > 0) setRead(new Set([...read, ...onShow.map(({ id }) => id)]));

  return unread;
}
