// The game's buttons: with words, or with an icon and a tooltip.

import type { ReactNode } from "react";
import {
  Button as AriaButton,
  Tooltip,
  TooltipTrigger,
  type ButtonProps as AriaButtonProps,
} from "react-aria-components";
import { Icon } from "./Icon";
import type { IconName } from "./icons";

interface ButtonProps extends Omit<AriaButtonProps, "className" | "children"> {
  variant?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  className?: string;
  children?: ReactNode;
}

export function Button({ variant = "plain", icon, className = "", children, ...props }: ButtonProps) {
  return (
    <AriaButton {...props} className={`button ${className}`} data-variant={variant}>
      {icon && <Icon name={icon} />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: IconName;
  label: string;
  /** Shown beside the label in the tooltip. */
  shortcut?: ReactNode;
}

const TOOLTIP_DELAY_MS = 400;

export function IconButton({ label, shortcut, ...props }: IconButtonProps) {
  return (
    <TooltipTrigger delay={TOOLTIP_DELAY_MS} closeDelay={0}>
      <Button {...props} aria-label={label} data-icon-only />
      <Tooltip className="iron tooltip" offset={8}>
        {label}
        {shortcut}
      </Tooltip>
    </TooltipTrigger>
  );
}
