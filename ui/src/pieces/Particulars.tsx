// The settings that a piece on the board shares with one about to be placed.

import type { PieceChange, PieceDesign } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Slider } from "../kit/Slider";
import { Stepper } from "../kit/Stepper";
import { Switch } from "../kit/Switch";
import { Choice } from "../kit/Toggle";

/** What the field has room to show. */
const MOST_HEALTH = 99_999;

export type DesignChange = Extract<PieceChange, { type: "name" | "size" | "colour" | "health" | "hide" }>;

interface Props {
  design: PieceDesign;
  onChange: (change: DesignChange) => void;
}

export function HealthFields({ design: { health }, onChange }: Props) {
  const t = useText();

  /** A piece that was unhurt stays so, and a most of none takes its hit points away. */
  function setMost(most: number) {
    const now = health && health.now < health.most ? Math.min(health.now, most) : most;
    onChange({ type: "health", health: most > 0 ? { now, most } : null });
  }

  return (
    <div className="button-pairs">
      <Stepper
        label={t("health")}
        value={health?.now ?? null}
        min={0}
        max={health?.most ?? MOST_HEALTH}
        onChange={(now) => {
          if (health) onChange({ type: "health", health: { ...health, now } });
          else setMost(now);
        }}
      />
      <Stepper label={t("health-most")} value={health?.most ?? null} min={0} max={MOST_HEALTH} onChange={setMost} />
    </div>
  );
}

export function Looks({ design, mayHide, onChange }: Props & { mayHide: boolean }) {
  const t = useText();
  const { colours } = useView("catalogue");
  const { maxPieceSize } = useView("limits");
  return (
    <>
      {mayHide && (
        <Switch
          label={t("piece-hidden")}
          isSelected={design.hidden}
          onChange={(hidden) => onChange({ type: "hide", hidden })}
        />
      )}
      <Choice
        label={t("piece-colour")}
        className="plate spanning"
        options={colours.map((background, value) => ({
          value,
          label: t("piece-colour-number", { number: value + 1 }),
          children: <span className="colour notched" style={{ background }} />,
        }))}
        value={design.colour}
        onChange={(colour) => onChange({ type: "colour", colour })}
      />
      <Slider
        label={t("piece-size")}
        value={design.size}
        min={1}
        max={maxPieceSize}
        format={(size) => t("piece-tiles", { size })}
        onChange={(size) => onChange({ type: "size", size })}
      />
    </>
  );
}
