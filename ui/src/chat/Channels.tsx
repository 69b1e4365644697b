// The choice between talking to those nearby, to everyone and to one player, with what is unread in each.

import { ToggleButton, ToggleButtonGroup } from "react-aria-components";
import type { Audience, ChatLine } from "../api/generated";
import { useText } from "../i18n/localization";

interface ChannelsProps {
  channels: Audience[];
  channel: Audience;
  unread: ChatLine[];
  onChange: (channel: Audience) => void;
}

export function Channels({ channels, channel, unread, onChange }: ChannelsProps) {
  const t = useText();
  return (
    <ToggleButtonGroup
      className="channels grow"
      aria-label={t("chat-channels")}
      disallowEmptySelection
      selectedKeys={[channel]}
      onSelectionChange={(keys) => {
        onChange(channels.find((choice) => keys.has(choice)) ?? channel);
      }}
    >
      {channels.map((choice) => {
        const count = unread.filter((line) => line.channel === choice).length;
        return (
          // The field keeps the focus, and so a phone keeps its keyboard.
          <ToggleButton key={choice} id={choice} className="bare row channel focusable" preventFocusOnPress>
            {t("chat-channel", { channel: choice })}
            {count > 0 && (
              <span className="badge notched" role="img" aria-label={t("chat-unread", { count })}>
                {t("number", { value: count })}
              </span>
            )}
          </ToggleButton>
        );
      })}
    </ToggleButtonGroup>
  );
}
