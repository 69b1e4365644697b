// The HUD round the edges of the world, and the dialogs that open over it.

import { useState } from "react";
import { useText } from "../i18n/localization";
import { PAGE_KEYS } from "../input/bindings";
import { Keycap } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { WorldInput } from "../input/WorldInput";
import { IconButton } from "../kit/Button";
import type { IconName } from "../kit/icons";
import { PictureMode } from "../picture/PictureMode";
import { ActionBar, ZoomButtons } from "./Actions";
import { CrewPanel } from "./CrewPanel";
import { HelpDialog } from "./HelpDialog";
import { Hint } from "./Hint";
import { MenuDialog } from "./MenuDialog";
import { ShipPointer } from "./ShipPointer";

type Overlay = "menu" | "help" | "picture";

export function PlayScreen() {
  const t = useText();
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const show = (next: Overlay | null) => () => {
    setOverlay(next);
  };
  const close = show(null);

  return (
    <main>
      {overlay === null && <WorldInput />}
      <div className="hud" hidden={overlay === "picture"}>
        <ShipPointer />
        <CrewPanel />
        <div className="hud-tools">
          <Tool name="menu" icon="menu" label={t("menu")} enabled={!overlay} onOpen={show("menu")} />
          <Tool name="picture" icon="camera" label={t("picture")} enabled={!overlay} onOpen={show("picture")} />
          <Tool name="help" icon="help" label={t("controls")} enabled={!overlay} onOpen={show("help")} />
        </div>
        <Hint />
        <ActionBar />
        <ZoomButtons />
      </div>
      {overlay === "menu" && <MenuDialog onClose={close} onHelp={show("help")} />}
      {overlay === "help" && <HelpDialog onClose={close} />}
      {overlay === "picture" && <PictureMode onClose={close} />}
    </main>
  );
}

interface ToolProps {
  name: Overlay;
  icon: IconName;
  label: string;
  /** Whether its shortcut works. */
  enabled: boolean;
  onOpen: () => void;
}

function Tool({ name, icon, label, enabled, onOpen }: ToolProps) {
  useShortcut(name, onOpen, enabled);
  return <IconButton icon={icon} label={label} shortcut={<Keycap code={PAGE_KEYS[name][0]} />} onPress={onOpen} />;
}
