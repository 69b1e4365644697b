// A labelled slider. It follows the finger at once, whenever the game's answer comes.

import { useState } from "react";
import { Slider as AriaSlider, Label, SliderOutput, SliderThumb, SliderTrack } from "react-aria-components";

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** Puts the value into words. */
  format?: (value: number) => string;
  onChange: (value: number) => void;
}

export function Slider({ label, value, min, max, step, format, onChange }: SliderProps) {
  /** Where the thumb is being held, or where it was let go and what the value was then. */
  const [moved, setMoved] = useState<{ to: number; letGoAt?: number } | null>(null);
  if (moved?.letGoAt !== undefined && (moved.letGoAt !== value || moved.to === value)) setMoved(null);
  const shown = moved?.to ?? value;

  return (
    <AriaSlider
      className="slider"
      value={shown}
      minValue={min}
      maxValue={max}
      step={step}
      onChange={(to) => {
        setMoved({ to });
        onChange(to);
      }}
      onChangeEnd={(to) => setMoved({ to, letGoAt: value })}
    >
      <Label className="label">{label}</Label>
      <SliderOutput>{format?.(shown)}</SliderOutput>
      <SliderTrack className="slider-track">
        <SliderThumb className="slider-thumb focusable notched" />
      </SliderTrack>
    </AriaSlider>
  );
}
