// The fields that several kinds of board have: a size, a share of something, and a climate.

import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Slider } from "../kit/Slider";
import { Stepper } from "../kit/Stepper";
import { Choice } from "../kit/Toggle";

export interface Size {
  width: number;
  height: number;
}

/** Tiles along the side of a square board: a skirmish, a village, an island and a realm. */
const USUAL_SIDES = [32, 64, 128, 256];

/** The tile that stands for each climate. */
const EMBLEMS: Partial<Record<string, string>> = {
  tropical: "palm",
  autumn: "autumn_oak",
  arctic: "snowy_pine",
  desert: "cactus",
  volcanic: "dragon_tree",
};

export function SizeFields({ size: { width, height }, onChange }: { size: Size; onChange: (size: Size) => void }) {
  const t = useText();
  const range = { min: 1, max: useView("limits").maxBoardSide };
  return (
    <>
      <Choice
        label={t("size-usual")}
        worded
        options={USUAL_SIDES.map((side) => ({ value: side, label: t("size-named", { side }) }))}
        value={width === height ? width : null}
        onChange={(side) => onChange({ width: side, height: side })}
      />
      <div className="pair">
        <Stepper label={t("width")} value={width} {...range} onChange={(width) => onChange({ width, height })} />
        <Stepper label={t("height")} value={height} {...range} onChange={(height) => onChange({ width, height })} />
      </div>
    </>
  );
}

export function Share(props: { label: string; value: number; onChange: (percent: number) => void }) {
  const t = useText();
  return <Slider {...props} min={0} max={100} format={(percent) => t("percent", { percent })} />;
}

export function Climates({ climate, onChange }: { climate: string; onChange: (climate: string) => void }) {
  const t = useText();
  const options = useView("catalogue").climates.map((value) => ({
    value,
    label: t("climate-named", { climate: value }),
    children: <Art name={`tile/${EMBLEMS[value] ?? "oak"}`} />,
  }));
  return (
    <Choice
      label={t("climate")}
      className="captioned climates"
      worded
      options={options}
      value={climate}
      onChange={onChange}
    />
  );
}
