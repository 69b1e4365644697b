// A match as lines over time. Each has its own dashes, so that none is known by colour alone.

import { useState } from "react";
import type { GraphPoint, MatchView } from "../api/generated";
import { useText } from "../i18n/localization";
import { Choice } from "../kit/Toggle";
import { UserText } from "../kit/UserText";
import { clock } from "./clock";
import { Emblem, sideName, teamName, useSideColours } from "./Emblem";

const DASHES = [undefined, "9 5", "3 4", "14 4 3 4", "20 7", "3 4 3 11", "10 4 3 4 3 4", "6 10"];
const MEASURES = ["strength", "heldSeconds"] as const;
/** The side of the square that the lines are drawn in, before it is stretched to fit. */
const SIDE = 1000;

export function Graph({ contest: { sides, teams, hill }, points }: { contest: MatchView; points: GraphPoint[] }) {
  const t = useText();
  const [measure, setMeasure] = useState<(typeof MEASURES)[number]>("strength");
  const lines =
    measure === "strength"
      ? sides.map((side) => ({ name: sideName(t, side), colour: side.colour }))
      : teams.map(({ team }) => ({
          name: teamName(t, sides, team),
          colour: sides.find((side) => side.team === team)?.colour ?? 0,
        }));
  const top = points.reduce((most, point) => Math.max(most, ...point[measure]), 1);
  const end = Math.max(1, points.at(-1)?.seconds ?? 0);
  const across = ({ seconds }: GraphPoint) => Math.round((SIDE * seconds) / end);
  const opensRound = (point: GraphPoint, index: number) => point.round !== points[index - 1]?.round;
  const trace = (line: number) =>
    points
      .map((point, index) => {
        const down = Math.round(SIDE * (1 - (point[measure][line] ?? 0) / top));
        return `${opensRound(point, index) ? "M" : "L"}${across(point)} ${down}`;
      })
      .join("");
  const title = t("graph", { measure });

  return (
    <figure className="graph">
      {hill ? (
        <Choice
          label={t("graph-choice")}
          worded
          value={measure}
          onChange={setMeasure}
          options={MEASURES.map((value) => ({ value, label: t("graph", { measure: value }) }))}
        />
      ) : (
        <p className="row label ruled">{title}</p>
      )}
      <div className="note graph-axes">
        <div className="graph-values" aria-hidden>
          {[top, Math.round(top / 2), 0].map((value, index) => (
            <span key={index}>{t("number", { value })}</span>
          ))}
        </div>
        <div className="graph-plot notched">
          <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" role="img" aria-label={title}>
            <path className="graph-rule" d={`M0 ${SIDE / 2}H${SIDE}`} />
            {points.filter(opensRound).map((point) => (
              <path key={point.round} className="graph-rule" d={`M${across(point)} 0V${SIDE}`} />
            ))}
            {lines.map(({ colour }, line) => (
              <Line key={line} line={line} colour={colour} path={trace(line)} />
            ))}
          </svg>
        </div>
        <div className="graph-times" aria-hidden>
          {[0, end / 2, end].map((seconds) => (
            <span key={seconds}>{clock(seconds)}</span>
          ))}
        </div>
      </div>
      <figcaption className="note graph-legend">
        {lines.map(({ name, colour }, line) => (
          <span key={line} className="row">
            <svg viewBox="0 0 44 8" aria-hidden>
              <Line line={line} colour={colour} path="M0 4H44" />
            </svg>
            <Emblem colour={colour} />
            <UserText>{name}</UserText>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** Its dark edge keeps a pale colour in sight. */
function Line({ line, colour, path }: { line: number; colour: number; path: string }) {
  const colourOf = useSideColours();
  return (
    <g className="graph-line" strokeDasharray={DASHES[line]}>
      <path d={path} />
      <path d={path} stroke={colourOf(colour)} />
    </g>
  );
}
