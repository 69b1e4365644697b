// The end of a match: who won, what each side did, how it went, and what next.

import { useState } from "react";
import type { MatchView, ResultView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Icon } from "../kit/Icon";
import { UserText } from "../kit/UserText";
import { clock } from "./clock";
import { Emblem, Laurel, sideName, teamName } from "./Emblem";
import { Graph } from "./Graph";

export function Result() {
  const t = useText();
  const contest = useView("contest");
  const result = useView("result");
  const isHosted = useView("lobby") !== null;
  const [isFolded, setFolded] = useState(false);
  if (!contest || !result) return null;
  const { sides, teams } = contest;
  const { winner, seconds } = result;
  const own = sides.find(({ you }) => you);
  const outcome = winner === null ? "draw" : !own ? "other" : own.team === winner ? "victory" : "defeat";
  const score = teams.map((team) => t("number", { value: team.score })).join(" – ");

  return (
    <section className="chart sheet result" aria-label={t("result")} data-folded={isFolded} data-keeps-keys>
      <div className="row sheet-head">
        <Icon name={outcome === "victory" || outcome === "other" ? "trophy" : "flag"} />
        <div className="grow" role="status">
          <h1 className="heading">{t("outcome", { outcome, name: teamName(t, sides, winner ?? 0) })}</h1>
          <p className="note">{t("result-summary", { score, time: clock(seconds) })}</p>
        </div>
        <IconButton
          variant="quiet"
          icon={isFolded ? "up" : "down"}
          label={t("result-fold", { folded: String(isFolded) })}
          onPress={() => setFolded(!isFolded)}
        />
      </div>
      {!isFolded && (
        <div className="sheet-body" role="group" aria-label={t("result-details")} tabIndex={0}>
          <Graph contest={contest} points={result.graph} />
          <div className="stack">
            <Tallies contest={contest} result={result} />
            <Rounds {...contest} />
          </div>
        </div>
      )}
      {isHosted && <Next {...result} />}
    </section>
  );
}

function Tallies({ contest: { sides }, result: { tallies, winner } }: { contest: MatchView; result: ResultView }) {
  const t = useText();
  const columns = ["kills", "losses", "damage"] as const;
  return (
    <table className="tallies">
      <thead>
        <tr className="label">
          {["side", ...columns].map((column) => (
            <th key={column} scope="col">
              {t("tally", { column })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map((side, number) => (
          <tr key={number}>
            <th scope="row">
              <span className="row">
                <Emblem colour={side.colour} />
                <UserText>{sideName(t, side)}</UserText>
                {side.team === winner && <Laurel />}
              </span>
            </th>
            {columns.map((column) => (
              <td key={column}>{t("number", { value: tallies[number]?.[column] ?? 0 })}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rounds({ rounds, sides }: MatchView) {
  const t = useText();
  return (
    <ol className="note rounds" aria-label={t("rounds")}>
      {rounds.map(({ winner, verdict, seconds }, index) => (
        <li key={index} className="row">
          <span>{t("round-number", { round: index + 1 })}</span>
          <span className="grow">
            <UserText>{winner === null ? t("outcome", { outcome: "draw" }) : teamName(t, sides, winner)}</UserText>
          </span>
          <span>{t("verdict", { verdict })}</span>
          <span>{clock(seconds)}</span>
        </li>
      ))}
    </ol>
  );
}

function Next({ mayRematch, replay }: ResultView) {
  const t = useText();
  const { request } = useClient();
  const lobby = useView("lobby");
  const hasCompany = (useView("game")?.roster.length ?? 0) > 1;
  const [isAsking, setAsking] = useState(false);
  if (!lobby) return null;
  const players = lobby.slots.filter(({ holder }) => holder.type === "player" && holder.present);
  const keen = players.filter(({ ready }) => ready).length;
  const hasAsked = lobby.slots[lobby.slot ?? -1]?.ready === true;
  const watch = () => replay !== null && request({ type: "watchReplay", replay });

  return (
    <div className="sheet-foot">
      <p className="note grow" role="status">
        {keen > 0 && t("rematch-asked", { count: keen, of: players.length })}
      </p>
      <Button icon="anchor" onPress={() => request({ type: "leave" })}>
        {t("leave-short")}
      </Button>
      {replay !== null && (
        <Button icon="film" onPress={hasCompany ? () => setAsking(true) : watch}>
          {t("watch-replay")}
        </Button>
      )}
      {lobby.mayArrange && (
        <Button icon="crew" onPress={() => request({ type: "backToLobby" })}>
          {t("lobby")}
        </Button>
      )}
      {(mayRematch || hasAsked) && (
        <Button variant="primary" icon={hasAsked ? "check" : "swords"} onPress={() => request({ type: "rematch" })}>
          {t("rematch")}
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={t("watch-replay")}
          warning={t("watch-replay-warning")}
          icon="film"
          yes={t("watch-replay-yes")}
          no={t("link-stay")}
          onConfirm={watch}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
