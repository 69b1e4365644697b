// The message being written. It outlasts the panel, and comes back if the game refuses it.

import { useState } from "react";
import type { Channel, Notice, RosterEntry } from "../api/generated";
import { useClient, useView } from "../api/hooks";

const REFUSALS: Notice["code"][] = [
  "chat-too-fast",
  "chat-too-long",
  "chat-unprintable",
  "dice-invalid",
  "unknown-command",
  "no-such-player",
];

const characters = new Intl.Segmenter();

export interface Draft {
  text: string;
  setText: (text: string) => void;
  isBlank: boolean;
  /** How many more characters fit, as a reader counts them. Below zero, it is too long. */
  room: number;
  /** Whether it went. */
  send: (to: Channel | RosterEntry) => boolean;
}

export function useDraft(): Draft {
  const { request } = useClient();
  const { maxChatLength } = useView("limits");
  const refusal = useView("notices").findLast(({ notice }) => REFUSALS.includes(notice.code))?.id;
  const [text, setText] = useState("");
  const [sent, setSent] = useState<{ text: string; afterRefusal: number | undefined } | null>(null);

  if (sent && refusal !== undefined && refusal !== sent.afterRefusal) {
    setSent(null);
    if (text === "") setText(sent.text);
  }

  const message = text.trim();
  const room = maxChatLength - Array.from(characters.segment(message)).length;

  function send(to: Channel | RosterEntry) {
    if (room < 0) return false;
    request(
      typeof to === "string"
        ? { type: "say", channel: to, text: message }
        : { type: "whisper", player: to.id, text: message },
    );
    setSent({ text: message, afterRefusal: refusal });
    setText("");
    return true;
  }

  return { text, setText, isBlank: message === "", room, send };
}
