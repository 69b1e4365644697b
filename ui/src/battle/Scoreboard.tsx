// How the match stands: the score, the round and its clock, the hill, and what is left of each army.

import type { MatchView, SideView, TeamView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { UserText } from "../kit/UserText";
import { clock } from "./clock";
import { Emblem, sideName, teamName, useSideColours } from "./Emblem";
import { Gauge } from "./Gauge";

const LAST_SECONDS = 30;

export function Scoreboard() {
  const t = useText();
  const contest = useView("contest");
  if (!contest) return null;
  const { teams, round, bestOf, secondsLeft } = contest;
  const half = Math.ceil(teams.length / 2);
  const scores = (some: TeamView[]) => (
    <div className="scores">
      {some.map((team) => (
        <Score key={team.team} contest={contest} {...team} />
      ))}
    </div>
  );

  return (
    <section className="iron bracketed scoreboard" aria-label={t("score")} data-crowded={contest.sides.length > 4}>
      {scores(teams.slice(0, half))}
      <div className="match-clock">
        {secondsLeft !== null && (
          <span className="numeral" role="timer" aria-label={t("time-left")} data-late={secondsLeft <= LAST_SECONDS}>
            {clock(secondsLeft)}
          </span>
        )}
        <span className="note">{t("round-of", { round, bestOf })}</span>
      </div>
      {scores(teams.slice(half))}
    </section>
  );
}

function Score({ contest: { sides, hill }, team, score, heldSeconds }: TeamView & { contest: MatchView }) {
  const t = useText();
  const colourOf = useSideColours();
  const members = sides.filter((side) => side.team === team);
  const strength = members.reduce((sum, side) => sum + side.strength, 0) / members.length;

  return (
    <div className="team-score" role="group" aria-label={teamName(t, sides, team)}>
      <span className="team-emblems" data-yours={members.some(({ you }) => you)}>
        {members.map(({ colour }, index) => (
          <Emblem key={index} colour={colour} />
        ))}
        <span className="numeral" role="img" aria-label={t("rounds-won", { count: score })}>
          {t("number", { value: score })}
        </span>
      </span>
      <Gauge share={strength / 100} colour={colourOf(members[0]?.colour ?? 0)} />
      {hill && (
        <span
          className="hill-time"
          role="img"
          aria-label={t("hill-held", { held: heldSeconds, of: hill.holdSeconds, now: String(hill.holder === team) })}
          data-holding={hill.holder === team}
        >
          <Icon name="hill" />
          {t("share", { part: heldSeconds, whole: hill.holdSeconds })}
        </span>
      )}
    </div>
  );
}

export function Armies() {
  const t = useText();
  const sides = useView("contest")?.sides;
  const spectators = useView("lobby")?.spectators.length ?? 0;
  if (!sides) return null;
  const byTeam = [...sides.entries()].sort(([, a], [, b]) => a.team - b.team);

  return (
    <section className="iron armies" aria-label={t("armies")}>
      <ul>
        {byTeam.map(([number, side]) => (
          <Army key={number} {...side} />
        ))}
      </ul>
      {spectators > 0 && (
        <p className="row note">
          <Icon name="eye" />
          {t("spectator-count", { count: spectators })}
        </p>
      )}
    </section>
  );
}

function Army(side: SideView) {
  const t = useText();
  const { name, bot, colour, you, resigned, units } = side;
  return (
    <li className="row" data-you={you} data-out={resigned || units === 0}>
      <Emblem colour={colour} />
      <span className="grow">
        <UserText>{sideName(t, side)}</UserText>
        {resigned && <span className="note">{t("resigned")}</span>}
        {!resigned && name !== null && bot && <span className="note">{t("stand-in")}</span>}
      </span>
      <span role="img" aria-label={t("unit-count", { count: units })}>
        {t("number", { value: units })}
      </span>
    </li>
  );
}
