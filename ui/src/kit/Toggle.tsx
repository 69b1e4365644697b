// Buttons that stay down: one on its own, or one of several.

import type { ReactNode } from "react";
import { ToggleButton, ToggleButtonGroup, type ToggleButtonProps } from "react-aria-components";
import { Icon } from "./Icon";
import type { IconName } from "./icons";
import { Tip, type TipProps } from "./Tip";
import { useCue } from "./useCue";

interface ToggleProps extends TipProps, Pick<ToggleButtonProps, "id" | "isSelected" | "isDisabled" | "onChange"> {
  icon?: IconName;
  /** Whether the label is written on the button, and not only in its tooltip. */
  worded?: boolean;
  /** Shorter words to write there, which the label must contain. */
  caption?: string;
  className?: string;
  /** A picture in place of an icon. */
  children?: ReactNode;
}

export function Toggle(props: ToggleProps) {
  const { label, shortcut, detail, placement, icon, worded, caption, className = "", children, ...state } = props;
  const sound = useCue("toggle");
  const button = (
    <ToggleButton
      {...state}
      onPressStart={sound}
      className={`button toggle ${className}`}
      aria-label={label}
      data-worded={worded}
    >
      {icon && <Icon name={icon} />}
      {children}
      {worded && <span>{caption ?? label}</span>}
    </ToggleButton>
  );
  return worded && !shortcut && !detail ? button : <Tip {...{ label, shortcut, detail, placement }}>{button}</Tip>;
}

export type Option<Value> = Omit<ToggleProps, "id" | "isSelected" | "onChange"> & { value: Value };

interface ChoiceProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  worded?: boolean;
  className?: string;
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { label, options, value, onChange, worded, className = "" } = props;
  return (
    <ToggleButtonGroup
      className={`choice ${className}`}
      aria-label={label}
      disallowEmptySelection
      selectedKeys={value === null ? [] : [value]}
      onSelectionChange={(keys) => {
        const chosen = options.find((option) => keys.has(option.value));
        if (chosen) onChange(chosen.value);
      }}
    >
      {options.map(({ value: id, ...option }) => (
        <Toggle key={id} id={id} worded={worded} {...option} />
      ))}
    </ToggleButtonGroup>
  );
}
