// Three ways to bring a friend in: a code to scan, a link to send and an address to type.

import { useEffect, useRef, useState } from "react";
import { Disclosure, DisclosurePanel, Input, Label, TextField } from "react-aria-components";
import type { GameView } from "../api/generated";
import { HubListing } from "../hubs/HubListing";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Tips } from "../kit/Tips";
import { OpenSwitch } from "./OpenSwitch";
import { QrCode } from "./QrCode";

const COPIED_SHOWN_MS = 2500;

export function InviteDialog({ game, onClose }: { game: GameView; onClose: () => void }) {
  const t = useText();
  const { open, hosting, locked, addresses } = game;
  const invite = open ? game.invite : null;

  if (invite === null) {
    return (
      <Dialog title={t("invite-friends")} onClose={onClose}>
        <p>{open ? t("invite-no-network") : t("invite-closed", { role: hosting ? "host" : "guest" })}</p>
        {hosting && <OpenSwitch open={open} />}
        {hosting && <HubListing hosting />}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("invite-friends")} onClose={onClose} wide>
      <div className="invitation">
        <figure>
          <QrCode text={invite} label={t("invite-code")} />
          <figcaption className="note">{t("invite-scan")}</figcaption>
        </figure>
        <div className="stack">
          {locked && <p className="problem">{t("invite-locked")}</p>}
          <Link invite={invite} />
          {addresses.length > 0 && (
            <div>
              <h3 className="label">{t("invite-addresses", { count: addresses.length })}</h3>
              <ul className="addresses verbatim">
                {addresses.map((address) => (
                  <li key={address} dir="ltr">
                    {address}
                  </li>
                ))}
              </ul>
            </div>
          )}
        </div>
      </div>
      <HubListing hosting={hosting} />
      <Advice />
    </Dialog>
  );
}

function Link({ invite }: { invite: string }) {
  const t = useText();
  const field = useRef<HTMLInputElement>(null);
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
      field.current?.focus();
    }
  }

  return (
    <>
      <TextField className="field" value={invite} isReadOnly>
        <Label className="label">{t("invite-link")}</Label>
        <Input
          ref={field}
          className="notched"
          dir="ltr"
          onFocus={({ target }) => {
            target.select();
          }}
        />
      </TextField>
      <div className="stack" aria-live="polite">
        <Button
          variant="primary"
          icon={outcome === "copied" ? "check" : "letter"}
          autoFocus
          onPress={() => void copy()}
        >
          {outcome === "copied" ? t("invite-copied") : t("copy-invite")}
        </Button>
        {outcome === "refused" && <p className="problem">{t("invite-not-copied")}</p>}
      </div>
    </>
  );
}

function Advice() {
  const t = useText();
  return (
    <Disclosure className="advice">
      <Button slot="trigger" variant="quiet" icon="chevron">
        {t("invite-trouble")}
      </Button>
      <DisclosurePanel>
        <Tips
          tips={[
            ["shield", t("tip-own-firewall")],
            ["signal", t("tip-same-network")],
            ["door", t("tip-guest-network")],
          ]}
        />
      </DisclosurePanel>
    </Disclosure>
  );
}
