// What opens from a button: a menu of things to do, or a small panel of controls.

import { useState, type ReactNode } from "react";
import {
  Menu as AriaMenu,
  Dialog,
  DialogTrigger,
  Header,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  type PopoverProps,
} from "react-aria-components";
import { Icon } from "./Icon";
import type { IconName } from "./icons";
import { useCue } from "./useCue";
import { UserText } from "./UserText";

export interface MenuEntry {
  id: string;
  icon: IconName;
  label: string;
  isDangerous?: boolean;
  onAction: () => void;
}

interface OpeningProps {
  /** A button. */
  trigger: ReactNode;
  title: string;
  placement?: PopoverProps["placement"];
}

const EDGE_PADDING = 8;

/** How far to keep from the screen's edges. React Aria takes one figure for all four. */
function edgePadding(): number {
  const insets = getComputedStyle(document.documentElement).getPropertyValue("--insets").split(/\s+/);
  return Math.max(EDGE_PADDING, ...insets.map((inset) => parseFloat(inset) || 0));
}

function useEdgePadding(): [padding: number, measure: () => void] {
  const [padding, setPadding] = useState(EDGE_PADDING);
  return [padding, () => setPadding(edgePadding())];
}

export function Menu({ trigger, title, placement, entries }: OpeningProps & { entries: MenuEntry[] }) {
  const sound = useCue("press");
  const [padding, measure] = useEdgePadding();
  return (
    <MenuTrigger onOpenChange={measure}>
      {trigger}
      <Popover className="iron popover menu" placement={placement} containerPadding={padding} data-keeps-keys>
        <AriaMenu onAction={sound}>
          <MenuSection>
            <Header className="note">
              <UserText>{title}</UserText>
            </Header>
            {entries.map(({ id, icon, label, isDangerous, onAction }) => (
              <MenuItem key={id} className="row" textValue={label} data-dangerous={isDangerous} onAction={onAction}>
                <Icon name={icon} />
                <UserText>{label}</UserText>
              </MenuItem>
            ))}
          </MenuSection>
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

interface FlyoutProps extends OpeningProps {
  children: (close: () => void) => ReactNode;
}

export function Flyout({ trigger, title, placement, children }: FlyoutProps) {
  const [padding, measure] = useEdgePadding();
  return (
    <DialogTrigger onOpenChange={measure}>
      {trigger}
      <Popover className="iron popover" placement={placement} containerPadding={padding} data-keeps-keys>
        <Dialog aria-label={title}>{({ close }) => children(close)}</Dialog>
      </Popover>
    </DialogTrigger>
  );
}
