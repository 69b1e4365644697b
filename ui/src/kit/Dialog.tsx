// A modal chart with a title. It is open for as long as it is rendered.

import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { useText } from "../i18n/localization";
import { listen } from "../input/listen";
import { Button } from "./Button";

interface DialogProps {
  title: string;
  /** Without it, the player cannot close the dialog. */
  onClose?: () => void;
  /** An alert dialog ignores a stray click outside it, such as the second half of a double click. */
  role?: "dialog" | "alertdialog";
  wide?: boolean;
  className?: string;
  /** Stands beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, onClose, role, wide, className = "", aside, children }: DialogProps) {
  const t = useText();
  const frame = useRef<HTMLDivElement>(null);
  // A button that goes once pressed takes the focus with it, and then no key reaches the dialog.
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isUppermost = [...document.querySelectorAll(".dialog")].at(-1) === frame.current;
    if (event.key === "Escape" && event.target === document.body && isUppermost) onClose?.();
  });
  useEffect(() => listen(window, { keydown: (event) => onKey(event) }), []);
  return (
    <ModalOverlay className="scrim" isOpen isDismissable={role !== "alertdialog"} onOpenChange={onClose}>
      <Modal ref={frame} className={`chart dialog ${className}`} data-wide={wide} data-keeps-keys>
        <AriaDialog className="stack" role={role}>
          <div className="row dialog-head">
            <Heading slot="title" className="heading grow">
              {title}
            </Heading>
            {aside}
            {onClose && (
              <Button variant="quiet" icon="close" aria-label={t("close")} data-icon-only onPress={onClose} />
            )}
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
