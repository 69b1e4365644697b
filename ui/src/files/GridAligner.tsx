// Aligns the board's grid with a battle map's own: by two handles on the picture, or by numbers.

import { useEffect, useRef, useState, type CSSProperties, type RefObject } from "react";
import type { BoardSource } from "../api/generated";
import { useView } from "../api/hooks";
import type { Size } from "../campaign/Fields";
import { usePreviewOf, Verdict } from "../campaign/Preview";
import { useText } from "../i18n/localization";
import { Handle } from "../kit/Handle";
import { Stepper } from "../kit/Stepper";
import { Toggle } from "../kit/Toggle";
import { battleMapOf, LEAST_CELL, linesOf, placeGrid, slide, stretch, type Adjustment, type Grid } from "./grid";

/** Pixels of the picture to an arrow key's press with Shift. Without it, one. */
const LONG_STEP = 10;

interface GridProps {
  picture: Size & { image: string };
  grid: Grid;
  onChange: (grid: Grid) => void;
}

export function GridSheet({ source, ...props }: GridProps & { source: BoardSource }) {
  const t = useText();
  const { picture, grid } = props;
  const { maxBoardSide } = useView("limits");
  const sheet = useRef<HTMLDivElement>(null);
  const [isMagnified, setMagnified] = useState(false);
  const lines = linesOf(grid, picture, maxBoardSide);
  const reach = grid.cell * grid.span;
  usePreviewOf(source);

  // Magnifying starts from the pin.
  useEffect(() => {
    const [pin, frame] = [sheet.current?.querySelector<HTMLElement>("[data-part=pin]"), sheet.current?.parentElement];
    if (!pin || !frame) return;
    frame.scrollLeft = pin.offsetLeft - frame.clientWidth / 2;
    frame.scrollTop = pin.offsetTop - frame.clientHeight / 2;
  }, [isMagnified]);

  return (
    <div className="aligner notched" data-magnified={isMagnified}>
      <div className="aligner-frame">
        <div
          ref={sheet}
          className="aligner-sheet"
          style={{ "--aspect": picture.width / picture.height } as CSSProperties}
        >
          <img src={picture.image} alt={t("grid-picture")} />
          <svg viewBox={`0 0 ${picture.width} ${picture.height}`} preserveAspectRatio="none" aria-hidden>
            <path className="aligner-shade" d={lines} />
            <path d={lines} />
          </svg>
          <GridHandle {...props} part="pin" label={t("grid-pin")} beyond={0} adjust={slide} sheet={sheet} />
          <GridHandle {...props} part="corner" label={t("grid-corner")} beyond={reach} adjust={stretch} sheet={sheet} />
        </div>
      </div>
      <Toggle icon="search" label={t("grid-magnify")} isSelected={isMagnified} onChange={setMagnified} />
      <Verdict />
    </div>
  );
}

interface GridHandleProps extends GridProps {
  part: "pin" | "corner";
  label: string;
  /** How far it lies past the pin, along each axis. */
  beyond: number;
  adjust: Adjustment;
  sheet: RefObject<HTMLElement | null>;
}

function GridHandle({ part, label, beyond, adjust, sheet, picture, grid, onChange }: GridHandleProps) {
  return (
    <Handle
      {...{ part, label }}
      className="aligner-handle"
      style={{
        left: `${(100 * (grid.x + beyond)) / picture.width}%`,
        top: `${(100 * (grid.y + beyond)) / picture.height}%`,
      }}
      value={grid}
      step={({ pointerType, shiftKey }) => {
        if (pointerType === "keyboard") return shiftKey ? LONG_STEP : 1;
        return picture.width / (sheet.current?.clientWidth ?? picture.width);
      }}
      onDrag={(from, by) => onChange(adjust(from, by, picture))}
    />
  );
}

export function GridFields({ picture, grid, onChange }: GridProps) {
  const t = useText();
  const { maxBoardSide } = useView("limits");
  const map = battleMapOf(grid);
  const change = (part: Partial<typeof map>) => onChange(placeGrid({ ...map, ...part }, picture));
  const offsets = { min: 0, max: map.cell, decimals: 1 };

  return (
    <>
      <p className="note">{t("grid-about")}</p>
      <div className="pair grid-fields">
        <Stepper
          label={t("grid-across")}
          value={Math.round(picture.width / map.cell)}
          min={1}
          max={Math.min(maxBoardSide, picture.width)}
          onChange={(squares) => change({ cell: picture.width / squares, offsetX: 0, offsetY: 0 })}
        />
        <Stepper
          label={t("grid-cell")}
          value={map.cell}
          min={LEAST_CELL}
          max={Math.max(picture.width, picture.height)}
          decimals={2}
          onChange={(cell) => change({ cell })}
        />
        <Stepper label={t("grid-left")} value={map.offsetX} {...offsets} onChange={(offsetX) => change({ offsetX })} />
        <Stepper label={t("grid-top")} value={map.offsetY} {...offsets} onChange={(offsetY) => change({ offsetY })} />
      </div>
    </>
  );
}
