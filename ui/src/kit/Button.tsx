// The game's buttons: with words, or with an icon and a tooltip.

import type { ReactNode } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { Icon } from "./Icon";
import type { IconName } from "./icons";
import { Tip, type TipProps } from "./Tip";
import { useCue } from "./useCue";

interface ButtonProps extends Omit<AriaButtonProps, "className" | "children"> {
  variant?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  className?: string;
  children?: ReactNode;
}

export function Button({ variant = "plain", icon, className = "", children, ...props }: ButtonProps) {
  // One that acts as it goes down, as a gun does, has a sound of its own.
  const sound = useCue("press");
  return (
    <AriaButton onPressStart={sound} {...props} className={`button ${className}`} data-variant={variant}>
      {icon && <Icon name={icon} />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children">, TipProps {
  icon: IconName;
}

export function IconButton({ label, shortcut, detail, placement, ...props }: IconButtonProps) {
  return (
    <Tip {...{ label, shortcut, detail, placement }}>
      <Button {...props} aria-label={label} data-icon-only />
    </Tip>
  );
}
