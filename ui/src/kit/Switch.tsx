// A labelled switch. It moves when the game says so, and not before.

import { SwitchButton, SwitchField, Text } from "react-aria-components";

interface SwitchProps {
  label: string;
  hint?: string;
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
}

export function Switch({ label, hint, ...props }: SwitchProps) {
  return (
    <SwitchField {...props}>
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
