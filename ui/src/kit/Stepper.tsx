// A number, typed or stepped.

import { Group, Input, Label, NumberField } from "react-aria-components";
import { useText } from "../i18n/localization";
import { Button } from "./Button";

interface StepperProps {
  label: string;
  /** Only the number, for a row that already says what it is. */
  bare?: boolean;
  /** Null leaves it blank. */
  value: number | null;
  min: number;
  max: number;
  /** How many may be typed after the point. */
  decimals?: number;
  /** What a button adds or takes. */
  stride?: number;
  onChange: (value: number) => void;
  /** Told of a button's step in place of `onChange`, where presses may outrun the game's answers. */
  onStep?: (step: number) => void;
}

export function Stepper({ label, bare, value, min, max, decimals = 0, stride = 1, onChange, onStep }: StepperProps) {
  const t = useText();
  // The field's own buttons would hand it the focus, and it would then keep every key from the game.
  const stepper = (step: 1 | -1) =>
    !bare && (
      <Button
        slot={null}
        icon={step > 0 ? "plus" : "minus"}
        aria-label={step > 0 ? t("step-up", { label }) : t("step-down", { label })}
        data-icon-only
        excludeFromTabOrder
        onPress={() => {
          const next = Math.max(min, Math.min(max, (value ?? 0) + step * stride));
          if (!onStep) onChange(next);
          else if (next !== value) onStep(next - (value ?? 0));
        }}
      />
    );

  return (
    <NumberField
      className="field stepper"
      aria-label={bare ? label : undefined}
      value={value ?? NaN}
      minValue={min}
      maxValue={max}
      step={decimals === 0 ? 1 : undefined}
      formatOptions={{ useGrouping: false, maximumFractionDigits: decimals }}
      isWheelDisabled
      onChange={(typed) => {
        if (!Number.isNaN(typed)) onChange(typed);
      }}
    >
      {!bare && <Label className="label">{label}</Label>}
      <Group className="stepper-parts">
        {stepper(-1)}
        <Input className="notched" onFocus={({ target }) => target.select()} />
        {stepper(1)}
      </Group>
    </NumberField>
  );
}
