// The way to the player's own settings, which open over whatever it stands in.

import { useState } from "react";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Dialog } from "../kit/Dialog";
import { Tabs } from "../kit/Tabs";
import { ControlsPage, DisplayPage, LanguagePage, SoundPage } from "./Pages";

const PAGES = [
  { id: "display", icon: "screen", content: <DisplayPage /> },
  { id: "sound", icon: "speaker", content: <SoundPage /> },
  { id: "controls", icon: "gamepad", content: <ControlsPage /> },
  { id: "language", icon: "speech", content: <LanguagePage /> },
] as const;

export function SettingsButton({ isIconOnly = false }: { isIconOnly?: boolean }) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const button = { icon: "sliders", className: "settings-button", onPress: () => setOpen(true) } as const;
  return (
    <>
      {isIconOnly ? (
        <IconButton {...button} label={t("preferences")} />
      ) : (
        <Button {...button}>{t("preferences")}</Button>
      )}
      {isOpen && <Preferences onClose={() => setOpen(false)} />}
    </>
  );
}

function Preferences({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const [isResetting, setResetting] = useState(false);
  const reset = (
    <IconButton variant="quiet" icon="undo" label={t("preferences-reset")} onPress={() => setResetting(true)} />
  );

  return (
    <Dialog title={t("preferences")} className="paged preferences" aside={reset} onClose={onClose}>
      <Tabs
        label={t("preferences")}
        first="display"
        pages={PAGES.map((page) => ({ ...page, label: t("preferences-page", { page: page.id }) }))}
      />
      {isResetting && (
        <Confirm
          title={t("preferences-reset")}
          warning={t("preferences-reset-warning")}
          icon="undo"
          yes={t("preferences-reset-yes")}
          onConfirm={() => request({ type: "resetSettings" })}
          onClose={() => setResetting(false)}
        />
      )}
    </Dialog>
  );
}
