// What lies on the chart's parchment: the drawn sheets, the player's course, and the marks.

import type { CSSProperties } from "react";
import type { ChartPoint, ChartView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Icon } from "../kit/Icon";
import { UserText } from "../kit/UserText";
import { toPixel, type Sight } from "./geometry";
import { isOnlyName, MARKS, type PlacedMark } from "./marks";

interface DrawingProps {
  chart: ChartView;
  sight: Sight;
  marks: PlacedMark[];
  chosen: ChartPoint | undefined;
}

/** The ruled squares are at least this many pixels wide, and under twice as many. */
const RULING_PIXELS = 128;

export function Drawing({ chart: { here, boundFor }, sight, marks, chosen }: DrawingProps) {
  const sheets = useView("chartSheets");
  const ruling = RULING_PIXELS * 2 ** (((Math.log2(sight.zoom) % 1) + 1) % 1);
  const origin = toPixel(sight, { x: 0, y: 0 });
  const [from, to] = [toPixel(sight, here), toPixel(sight, boundFor ?? here)];
  const ring = chosen && toPixel(sight, chosen);

  return (
    <>
      {[...sheets]
        .sort((a, b) => b.side - a.side)
        .map(({ id, corner, side, image }) => {
          // Both corners are rounded, so that neighbours meet without a seam.
          const near = toPixel(sight, corner);
          const far = toPixel(sight, { x: corner.x + side, y: corner.y + side });
          const box = { left: near.x, top: near.y, width: far.x - near.x, height: far.y - near.y };
          return <img key={id} src={image} alt="" style={box} />;
        })}
      <div
        className="ruling"
        style={{
          backgroundSize: `${ruling}px ${ruling}px`,
          backgroundPosition: `${origin.x % ruling}px ${origin.y % ruling}px`,
        }}
      />
      {boundFor && (
        <svg className="plotted" aria-hidden>
          <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
          <circle cx={to.x} cy={to.y} r={5} />
        </svg>
      )}
      {[...marks].reverse().map((mark) => (
        <Mark key={mark.id} {...mark} />
      ))}
      {ring && <span className="chosen-ring" style={{ left: ring.x, top: ring.y }} />}
    </>
  );
}

function Mark({ kind, name, colour, heading, yours, pixel, isNamed }: PlacedMark) {
  const t = useText();
  const { icon, art } = MARKS[kind];
  const style = { left: pixel.x, top: pixel.y, "--hue": colour ?? undefined } as CSSProperties;
  return (
    <span className="chart-mark" data-kind={kind} data-yours={yours} style={style}>
      {kind === "player" ? (
        <svg className="vessel" viewBox="-10 -10 20 20" style={{ rotate: `${heading ?? 0}deg` }}>
          <path d="M0-9l6.5 16L0 3.5-6.5 7z" />
        </svg>
      ) : (
        !isOnlyName(kind) && (art ? <Art name={art} /> : <Icon name={icon} />)
      )}
      {isNamed && <UserText>{kind === "player" && yours ? t("chart-you") : name}</UserText>}
    </span>
  );
}
