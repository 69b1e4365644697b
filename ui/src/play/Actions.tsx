// The on-screen buttons for what the player can do right now.

import { VisuallyHidden } from "react-aria-components";
import type { Action, Hud, Interaction } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ControlKey } from "../input/Keycap";
import { Button, IconButton } from "../kit/Button";
import type { IconName } from "../kit/icons";

function useAction(action: Action) {
  const { input } = useClient();
  return () => {
    input([{ type: "action", action }]);
  };
}

const ICONS: Record<Interaction, IconName> = {
  board: "wheel",
  land: "island",
  dig: "spade",
  harbour: "anchor",
  crew: "crew",
};

export function ActionBar({ paused }: { paused: boolean }) {
  const t = useText();
  const hud = useView("hud");
  const interact = useAction("interact");
  if (!hud) return null;
  const { aboard, gunner, interaction, reloadMs } = hud;

  return (
    <div className="actions">
      {interaction && (
        <Button variant="primary" icon={ICONS[interaction]} className="interact" isDisabled={paused} onPress={interact}>
          {t("interaction", { interaction })}
          <ControlKey control="interact" isOrnament />
        </Button>
      )}
      {aboard && (
        <div className="guns">
          {!gunner && <Broadside action="firePort" ready={hud.portReady} paused={paused} reloadMs={reloadMs} />}
          <Fire hud={hud} paused={paused} />
          {!gunner && (
            <Broadside action="fireStarboard" ready={hud.starboardReady} paused={paused} reloadMs={reloadMs} />
          )}
        </div>
      )}
    </div>
  );
}

/** Fires whichever guns bear, and lights up when there is something to hit. */
function Fire({ hud: { portReady, starboardReady, foeInRange, reloadMs }, paused }: { hud: Hud; paused: boolean }) {
  const t = useText();
  const fire = useAction("fire");
  const state = !portReady && !starboardReady ? "reloading" : foeInRange ? "aimed" : "ready";
  return (
    <Button
      variant={state === "aimed" ? "danger" : "plain"}
      icon="target"
      className="gun fire"
      data-state={state}
      isDisabled={paused}
      onPressStart={fire}
    >
      <Caption seen={t("fire")} spoken={t("fire-state", { state })} />
      {state === "reloading" && <span className="charge" style={{ animationDuration: `${reloadMs}ms` }} />}
      <ControlKey control="fire" isOrnament />
    </Button>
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
      className="gun broadside"
      data-action={action}
      data-state={state}
      isDisabled={paused}
      onPressStart={fire}
    >
      <Caption seen={side} spoken={label} />
      <span className="charge" style={{ animationDuration: `${String(reloadMs)}ms` }} />
      <ControlKey control={action} isOrnament />
    </Button>
  );
}

function Caption({ seen, spoken }: { seen: string; spoken: string }) {
  return (
    <>
      <span aria-hidden>{seen}</span>
      <VisuallyHidden elementType="span">{spoken}</VisuallyHidden>
    </>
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
