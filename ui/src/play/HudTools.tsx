// The buttons in the HUD's top corner, which keys of the page press too.

import type { ReactNode } from "react";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { IconButton } from "../kit/Button";
import type { IconName } from "../kit/icons";

export type ToolName = "menu" | "help" | "picture";

interface HudToolsProps {
  /** Whether the page's keys work. */
  enabled: boolean;
  /** Whether the menu's key has another use for now. */
  isMenuKeyTaken?: boolean;
  onOpen: (name: ToolName) => void;
  children?: ReactNode;
}

export function HudTools({ enabled, isMenuKeyTaken = false, onOpen, children }: HudToolsProps) {
  const t = useText();
  return (
    <div className="hud-tools">
      <Tool name="menu" icon="menu" label={t("menu")} enabled={enabled && !isMenuKeyTaken} onOpen={onOpen} />
      <Tool name="picture" icon="camera" label={t("picture")} enabled={enabled} onOpen={onOpen} />
      <Tool name="help" icon="help" label={t("controls")} enabled={enabled} onOpen={onOpen} />
      {children}
    </div>
  );
}

interface ToolProps extends Pick<HudToolsProps, "enabled" | "onOpen"> {
  name: ToolName;
  icon: IconName;
  label: string;
}

function Tool({ name, icon, label, enabled, onOpen }: ToolProps) {
  const open = () => onOpen(name);
  useShortcut(`page.${name}`, open, enabled);
  return (
    <IconButton
      className={`tool-${name}`}
      icon={icon}
      label={label}
      shortcut={<ActionKey action={`page.${name}`} />}
      onPress={open}
    />
  );
}
