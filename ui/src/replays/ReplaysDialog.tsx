// The matches that this device has recorded or opened: to watch, export or delete.

import { useState } from "react";
import type { ReplayView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { clock } from "../battle/clock";
import { Emblem, Laurel, sideName } from "../battle/Emblem";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Dialog } from "../kit/Dialog";
import { useFew } from "../kit/useFew";
import { UserText } from "../kit/UserText";
import { Caveats } from "./Caveats";

const AT_A_TIME = 20;

export function ReplaysDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const { few, more } = useFew(useView("replays"), AT_A_TIME);
  const [doomed, setDoomed] = useState<ReplayView | null>(null);

  return (
    <Dialog title={t("replays")} onClose={onClose} wide>
      <div className="row">
        <p className="note grow">{t("replays-about", { count: few.length })}</p>
        <Button icon="folder" onPress={() => request({ type: "chooseImport" })}>
          {t("replay-open")}
        </Button>
      </div>
      <ul className="stack">
        {few.map((view) => {
          const replay = view.id;
          const date = new Date(view.recordedAt * 1000);
          return (
            <li key={replay} className="row replay">
              <Button className="game-row grow" onPress={() => request({ type: "watchReplay", replay })}>
                <Summary {...view} />
              </Button>
              <div className="replay-tools">
                <IconButton
                  variant="quiet"
                  icon="export"
                  label={t("replay-export", { date })}
                  onPress={() => request({ type: "exportReplay", replay })}
                />
                <IconButton
                  variant="quiet"
                  icon="bin"
                  label={t("replay-delete", { date })}
                  onPress={() => setDoomed(view)}
                />
              </div>
            </li>
          );
        })}
      </ul>
      {more}
      {doomed && (
        <Confirm
          title={t("replay-delete-title")}
          warning={t("delete-warning")}
          icon="bin"
          yes={t("delete")}
          no={t("delete-keep")}
          onConfirm={() => request({ type: "deleteReplay", replay: doomed.id })}
          onClose={() => setDoomed(null)}
        >
          <Summary {...doomed} />
        </Confirm>
      )}
    </Dialog>
  );
}

function Summary({ recordedAt, map, format, seconds, sides, decided, winner, cut, approximate }: ReplayView) {
  const t = useText();
  const teams = [...new Map(sides.map(({ team, score }) => [team, score]))];
  return (
    <span className="replay-summary">
      <span className="replay-teams">
        {teams.map(([team, score]) => (
          <span key={team} className="row">
            {sides.map(
              (side, number) =>
                side.team === team && (
                  <span key={number} className="row">
                    <Emblem colour={side.colour} />
                    <UserText>{sideName(t, { ...side, bot: null })}</UserText>
                  </span>
                ),
            )}
            <span className="numeral">{t("number", { value: score })}</span>
            {team === winner && <Laurel />}
          </span>
        ))}
      </span>
      <span className="note replay-facts">
        {t("replay-facts", {
          date: new Date(recordedAt * 1000),
          map,
          format: t("match-format", { format }),
          length: clock(seconds),
          decided: String(decided),
        })}{" "}
        <Caveats {...{ cut, approximate }} />
      </span>
    </span>
  );
}
