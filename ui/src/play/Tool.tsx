// A button in the HUD's top corner, which a key of the page presses too.

import { ActionKey } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { IconButton } from "../kit/Button";
import type { IconName } from "../kit/icons";

export type ToolName = "menu" | "help" | "picture";

interface ToolProps {
  name: ToolName;
  icon: IconName;
  label: string;
  /** Whether its shortcut works. */
  enabled: boolean;
  onOpen: () => void;
}

export function Tool({ name, icon, label, enabled, onOpen }: ToolProps) {
  useShortcut(`page.${name}`, onOpen, enabled);
  return (
    <IconButton
      className={`tool-${name}`}
      icon={icon}
      label={label}
      shortcut={<ActionKey action={`page.${name}`} />}
      onPress={onOpen}
    />
  );
}
