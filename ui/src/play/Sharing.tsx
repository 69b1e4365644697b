// The host's switch that opens the game to the network, and the invite that comes with it.

import { useEffect, useState } from "react";
import { SwitchButton, SwitchField } from "react-aria-components";
import type { GameView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";

const COPIED_SHOWN_MS = 2500;

export function Sharing({ open, invite }: Pick<GameView, "open" | "invite">) {
  const t = useText();
  const { request } = useClient();

  return (
    <div className="sharing">
      <SwitchField
        isSelected={open}
        onChange={(open) => {
          request({ type: "setOpen", open });
        }}
      >
        <SwitchButton className="row switch focusable">
          <span className="grow">{t("open-to-network")}</span>
          <span className="switch-track notched" />
        </SwitchButton>
      </SwitchField>
      {open && invite !== null && <CopyInvite invite={invite} />}
    </div>
  );
}

function CopyInvite({ invite }: { invite: string }) {
  const t = useText();
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);

  useEffect(() => {
    if (outcome !== "copied") return undefined;
    const timer = setTimeout(setOutcome, COPIED_SHOWN_MS, null);
    return () => {
      clearTimeout(timer);
    };
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(invite);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }

  return (
    <div className="stack invite" aria-live="polite">
      <Button icon={outcome === "copied" ? "check" : "letter"} onPress={() => void copy()}>
        {outcome === "copied" ? t("invite-copied") : t("copy-invite")}
      </Button>
      {outcome === "refused" && (
        <>
          <p className="problem">{t("invite-not-copied")}</p>
          <p className="note verbatim">{invite}</p>
        </>
      )}
    </div>
  );
}
