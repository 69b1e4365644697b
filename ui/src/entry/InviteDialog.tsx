// Three ways to bring a friend in: a code to scan, a link to send and an address to type.

import { useEffect, useRef, useState } from "react";
import { Disclosure, DisclosurePanel, Input, Label, TextField } from "react-aria-components";
import type { GameView } from "../api/generated";
import { useView } from "../api/hooks";
import { BrowserSwitch } from "../browsers/BrowserSwitch";
import { HubListing } from "../hubs/HubListing";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { copyText } from "../kit/clipboard";
import { Dialog } from "../kit/Dialog";
import { Tips } from "../kit/Tips";
import { LocalNetworkRefusal } from "../system/Refusal";
import { ShareButton } from "../system/ShareButton";
import { OpenSwitch } from "./OpenSwitch";
import { QrCode } from "./QrCode";

const COPIED_SHOWN_MS = 2500;

export function InviteDialog({ game, onClose }: { game: GameView; onClose: () => void }) {
  const t = useText();
  const { open, hosting, locked } = game;
  const canHost = useView("capabilities").host;
  const browsers = useView("browsers");
  const invite = open ? (game.invite ?? browsers.link) : null;

  if (hosting && !canHost) {
    return (
      <Dialog title={t("invite-friends")} onClose={onClose}>
        <p>{t("invite-needs-app")}</p>
      </Dialog>
    );
  }
  if (invite === null) {
    return (
      <Dialog title={t("invite-friends")} onClose={onClose}>
        <p>{open ? t("invite-no-network") : t("invite-closed", { role: hosting ? "host" : "guest" })}</p>
        {hosting && <OpenSwitch open={open} />}
        <BrowserSwitch hosting={hosting} />
        {hosting && <HubListing hosting />}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("invite-friends")} onClose={onClose} wide>
      <LocalNetworkRefusal />
      <div className="invitation">
        <figure>
          <QrCode text={browsers.link ?? invite} label={t("invite-code")} />
          <figcaption className="note">
            {browsers.link === null ? t("invite-scan") : t("invite-scan-browser")}
          </figcaption>
        </figure>
        <div className="stack">
          {locked && <p className="problem">{t("invite-locked")}</p>}
          <Link invite={invite} />
          <Addresses heading={t("invite-addresses", { count: game.addresses.length })} all={game.addresses} />
          <Addresses
            heading={t("invite-browser-addresses", { count: browsers.addresses.length })}
            all={browsers.addresses}
          />
        </div>
      </div>
      <BrowserSwitch hosting={hosting} />
      {canHost && <HubListing hosting={hosting} />}
      <Advice />
    </Dialog>
  );
}

function Addresses({ heading, all }: { heading: string; all: string[] }) {
  if (all.length === 0) return null;
  return (
    <div>
      <h3 className="label">{heading}</h3>
      <ul className="addresses verbatim">
        {all.map((address) => (
          <li key={address} dir="ltr">
            {address}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Link({ invite }: { invite: string }) {
  const t = useText();
  const canShare = useView("capabilities").share;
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
    const isCopied = await copyText(invite);
    setOutcome(isCopied ? "copied" : "refused");
    if (!isCopied) field.current?.focus();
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
      <ShareButton invite={invite} />
      <div className="stack" aria-live="polite">
        <Button
          variant={canShare ? undefined : "primary"}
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
