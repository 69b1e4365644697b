// The button for something done once on a board.

import type { BoardAction } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { IconButton } from "../kit/Button";
import type { IconName } from "../kit/icons";
import type { TipProps } from "../kit/Tip";
import { BoardKey } from "./keys";

const ICONS = {
  undo: "undo",
  redo: "redo",
  selectAll: "select",
  copy: "copy",
  cut: "scissors",
  paste: "paste",
  rotate: "rotate",
  delete: "bin",
  cancel: "close",
  sliceUp: "up",
  sliceDown: "down",
  zoomIn: "plus",
  zoomOut: "minus",
  fit: "fit",
  findMe: "pin",
} satisfies Partial<Record<BoardAction, IconName>>;

interface ActionButtonProps extends Pick<TipProps, "placement"> {
  action: keyof typeof ICONS;
  isDisabled?: boolean;
}

export function ActionButton({ action, ...props }: ActionButtonProps) {
  const t = useText();
  const { request } = useClient();
  return (
    <IconButton
      {...props}
      icon={ICONS[action]}
      label={t("board-action", { action })}
      shortcut={<BoardKey control={action} />}
      onPress={() => request({ type: "doOnBoard", action })}
    />
  );
}
