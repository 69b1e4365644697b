// The on-screen buttons for what the player can do right now.

import type { Action } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ControlKey } from "../input/Keycap";
import { Button, IconButton } from "../kit/Button";

function useAction(action: Action) {
  const { input } = useClient();
  return () => {
    input([{ type: "action", action }]);
  };
}

export function ActionBar({ paused }: { paused: boolean }) {
  const t = useText();
  const hud = useView("hud");
  const interact = useAction("interact");
  if (!hud) return null;
  const { aboard, interaction, reloadMs } = hud;

  return (
    <div className="actions">
      {aboard && <Broadside action="firePort" ready={hud.portReady} paused={paused} reloadMs={reloadMs} />}
      {interaction && (
        <Button
          variant="primary"
          icon={interaction === "board" ? "wheel" : "anchor"}
          className="interact"
          aria-label={interaction === "board" ? t("board") : t("land")}
          isDisabled={paused}
          onPress={interact}
        >
          {interaction === "board" ? t("board") : t("land")}
          <ControlKey control="interact" />
        </Button>
      )}
      {aboard && <Broadside action="fireStarboard" ready={hud.starboardReady} paused={paused} reloadMs={reloadMs} />}
    </div>
  );
}

interface BroadsideProps {
  action: "firePort" | "fireStarboard";
  ready: boolean;
  paused: boolean;
  reloadMs: number;
}

/** It stays enabled while reloading, since a disabled button would drop the keyboard's focus. */
function Broadside({ action, ready, paused, reloadMs }: BroadsideProps) {
  const t = useText();
  const fire = useAction(action);
  const state = ready ? "ready" : "reloading";
  const { side, label } = {
    firePort: { side: t("port"), label: t("fire-port", { state }) },
    fireStarboard: { side: t("starboard"), label: t("fire-starboard", { state }) },
  }[action];

  return (
    <Button
      icon="cannon"
      className="broadside"
      aria-label={label}
      data-action={action}
      data-state={state}
      isDisabled={paused}
      onPressStart={fire}
    >
      {side}
      <span className="charge" style={{ animationDuration: `${String(reloadMs)}ms` }} />
      <ControlKey control={action} />
    </Button>
  );
}

export function ZoomButtons() {
  const t = useText();
  const zoomIn = useAction("zoomIn");
  const zoomOut = useAction("zoomOut");
  return (
    <div className="zoom">
      <IconButton icon="plus" label={t("zoom-in")} shortcut={<ControlKey control="zoomIn" />} onPress={zoomIn} />
      <IconButton icon="minus" label={t("zoom-out")} shortcut={<ControlKey control="zoomOut" />} onPress={zoomOut} />
    </div>
  );
}
