// Who would hear a message sent now.

import { VisuallyHidden } from "react-aria-components";
import type { Channel, RosterEntry } from "../api/generated";
import { PlayerMenu } from "../crew/PlayerMenu";
import { useText } from "../i18n/localization";
import { useNameList } from "../i18n/useNameList";
import { Portrait } from "../kit/Sprite";

/** As many as fit beside the words on a phone. */
const MAX_PORTRAITS = 3;

export function Audience({ channel, roster }: { channel: Channel; roster: RosterEntry[] }) {
  const t = useText();
  const list = useNameList();
  const hearers = roster.filter(({ you, hearsYou }) => (channel === "near" ? hearsYou : !you));
  const shown = hearers.slice(0, MAX_PORTRAITS);

  return (
    <div className="row audience" role="group" aria-label={t("chat-audience")}>
      {shown.map((player) => (
        <PlayerMenu key={player.id} player={player} className="hearer">
          <Portrait avatar={player.avatar} colour={player.colour} />
          <VisuallyHidden elementType="span">{player.name}</VisuallyHidden>
        </PlayerMenu>
      ))}
      <p className="note grow" aria-live="polite">
        {hearers.length === 0
          ? t("chat-nobody", { channel })
          : t("chat-hearers", {
              names: list(shown.map(({ name }) => name)),
              count: hearers.length,
              shown: hearers.length > shown.length ? "some" : "all",
            })}
      </p>
    </div>
  );
}
