// The choice between talking to those nearby and to everyone, with what is unread in each.

import { ToggleButton, ToggleButtonGroup } from "react-aria-components";
import type { Channel, ChatLine } from "../api/generated";
import { useText } from "../i18n/localization";

const CHANNELS: Channel[] = ["near", "everyone"];

interface ChannelsProps {
  channel: Channel;
  unread: ChatLine[];
  onChange: (channel: Channel) => void;
}

export function Channels({ channel, unread, onChange }: ChannelsProps) {
  const t = useText();
  return (
    <ToggleButtonGroup
      className="channels grow"
      aria-label={t("chat-channels")}
      disallowEmptySelection
      selectedKeys={[channel]}
      onSelectionChange={(keys) => {
        onChange(CHANNELS.find((choice) => keys.has(choice)) ?? channel);
      }}
    >
      {CHANNELS.map((choice) => {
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
