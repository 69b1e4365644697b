// What a picture of a board shows, and how large it is.

import type { PngOptions, TileArea } from "../api/generated";
import type { Size } from "../campaign/Fields";
import { useText } from "../i18n/localization";
import { Slider } from "../kit/Slider";
import { Stepper } from "../kit/Stepper";
import { Choice, Toggle } from "../kit/Toggle";

const SCALES = [0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16];
const VIEWS = ["isometric", "topDown"] as const;
const EXTENTS = ["whole", "part"] as const;
const LAYERS = [
  ["grid", "grid"],
  ["pieces", "pawn"],
  ["roofs", "house"],
  ["clouds", "fog"],
  ["background", "waves"],
] as const;

interface PngSettingsProps {
  board: Size;
  /** What the select tool has marked on this board. */
  selection: TileArea | null;
  options: PngOptions;
  onChange: (options: PngOptions) => void;
}

export function PngSettings({ board, selection, options, onChange }: PngSettingsProps) {
  const t = useText();
  const change = (part: Partial<PngOptions>) => onChange({ ...options, ...part });
  const whole = { x: 0, y: 0, width: board.width, height: board.height };

  return (
    <>
      <Choice
        label={t("png-views")}
        worded
        options={VIEWS.map((value) => ({ value, label: t("png-view", { view: value }) }))}
        value={options.topDown ? "topDown" : "isometric"}
        onChange={(view) => change({ topDown: view === "topDown" })}
      />
      <Choice
        label={t("png-extents")}
        worded
        options={EXTENTS.map((value) => ({ value, label: t("png-extent", { extent: value }) }))}
        value={options.area ? "part" : "whole"}
        onChange={(extent) => change({ area: extent === "part" ? (selection ?? whole) : null })}
      />
      {options.area && <AreaFields board={board} area={options.area} onChange={(area) => change({ area })} />}
      {options.area && !selection && <p className="note">{t("png-area-hint")}</p>}
      <div className="choice captioned" role="group" aria-label={t("png-layers")}>
        {LAYERS.map(([layer, icon]) => (
          <Toggle
            key={layer}
            icon={icon}
            label={t("png-layer", { layer })}
            worded
            isSelected={options[layer]}
            onChange={(on) => change({ [layer]: on })}
          />
        ))}
      </div>
      <Slider
        label={t("png-scale")}
        value={SCALES.indexOf(options.scale)}
        min={0}
        max={SCALES.length - 1}
        format={(step) => t("picture-times", { scale: SCALES[step] ?? 1 })}
        onChange={(step) => change({ scale: SCALES[step] ?? 1 })}
      />
    </>
  );
}

function AreaFields({ board, area, onChange }: { board: Size; area: TileArea; onChange: (area: TileArea) => void }) {
  const t = useText();
  const field = (part: keyof TileArea, label: string, min: number, max: number) => (
    <Stepper
      label={label}
      value={area[part]}
      min={min}
      max={max}
      onChange={(value) => {
        const typed: TileArea = { ...area, [part]: value };
        const { x, y, width, height } = typed;
        onChange({ x, y, width: Math.min(width, board.width - x), height: Math.min(height, board.height - y) });
      }}
    />
  );

  return (
    <div className="pair">
      {field("x", t("png-from-x"), 0, board.width - 1)}
      {field("y", t("png-from-y"), 0, board.height - 1)}
      {field("width", t("width"), 1, board.width - area.x)}
      {field("height", t("height"), 1, board.height - area.y)}
    </div>
  );
}
