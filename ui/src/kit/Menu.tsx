// What opens from a button: a menu of things to do, or a small panel of controls.

import type { ReactNode } from "react";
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

export function Menu({ trigger, title, placement, entries }: OpeningProps & { entries: MenuEntry[] }) {
  return (
    <MenuTrigger>
      {trigger}
      <Popover className="iron popover menu" placement={placement} data-keeps-keys>
        <AriaMenu>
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
  return (
    <DialogTrigger>
      {trigger}
      <Popover className="iron popover" placement={placement} containerPadding={8} data-keeps-keys>
        <Dialog aria-label={title}>{({ close }) => children(close)}</Dialog>
      </Popover>
    </DialogTrigger>
  );
}
