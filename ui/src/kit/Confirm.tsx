// Asks before something that cannot be taken back. The safe answer has the focus.

import type { ReactNode } from "react";
import { useText } from "../i18n/localization";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import type { IconName } from "./icons";

interface ConfirmProps {
  title: string;
  warning: string;
  icon: IconName;
  yes: string;
  no?: string;
  onConfirm: () => void;
  /** Follows either answer. */
  onClose: () => void;
  /** What would be lost. */
  children?: ReactNode;
}

export function Confirm({ title, warning, icon, yes, no, onConfirm, onClose, children }: ConfirmProps) {
  const t = useText();
  return (
    <Dialog title={title} role="alertdialog" onClose={onClose}>
      {children}
      <p>{warning}</p>
      <div className="button-pairs">
        <Button autoFocus onPress={onClose}>
          {no ?? t("cancel")}
        </Button>
        <Button
          variant="danger"
          icon={icon}
          onPress={() => {
            onConfirm();
            onClose();
          }}
        >
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
