// A labelled switch. It moves when the game says so, and not before.

import { SwitchButton, SwitchField, Text } from "react-aria-components";
import { useCue } from "./useCue";

interface SwitchProps {
  label: string;
  hint?: string;
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
}

export function Switch({ label, hint, isSelected, onChange }: SwitchProps) {
  const sound = useCue("toggle");
  return (
    <SwitchField
      isSelected={isSelected}
      onChange={(isOn) => {
        sound();
        onChange(isOn);
      }}
    >
      <SwitchButton className="row switch focusable">
        <span className="grow">{label}</span>
        <span className="switch-track notched" />
      </SwitchButton>
      {hint && (
        <Text slot="description" className="note switch-hint">
          {hint}
        </Text>
      )}
    </SwitchField>
  );
}
