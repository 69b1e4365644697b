// The tooltip of a control that shows only a picture: its name, its key, and what it does.

import type { ReactNode } from "react";
import { Tooltip, TooltipTrigger, type TooltipProps } from "react-aria-components";

export interface TipProps {
  label: string;
  /** Shown beside the label. */
  shortcut?: ReactNode;
  /** Shown beneath it. */
  detail?: string;
  placement?: TooltipProps["placement"];
}

const DELAY_MS = 400;

export function Tip({ label, shortcut, detail, placement, children }: TipProps & { children: ReactNode }) {
  return (
    <TooltipTrigger delay={DELAY_MS} closeDelay={0}>
      {children}
      <Tooltip className="iron tooltip" offset={8} placement={placement}>
        <span className="row">
          {label}
          {shortcut}
        </span>
        {detail && <span className="note">{detail}</span>}
      </Tooltip>
    </TooltipTrigger>
  );
}
