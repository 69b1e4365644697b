// The island underfoot: claiming it, and once it is claimed, who may build there.

import { useState } from "react";
import type { Offer, Plot, RosterEntry, VoyageView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Dialog } from "../kit/Dialog";
import { Vignette } from "../kit/Sprite";
import { Switch } from "../kit/Switch";
import { Deal } from "./Deal";

interface IslandDialogProps {
  voyage: VoyageView;
  roster: RosterEntry[];
  onClose: () => void;
}

export function IslandDialog({ voyage: { claim, plot, mayBuild }, roster, onClose }: IslandDialogProps) {
  const t = useText();
  const { request } = useClient();
  const place = useView("place");
  const standing = !plot ? "free" : plot.yours ? "yours" : mayBuild ? "shared" : "theirs";
  const leaveBy = (act: () => void) => () => {
    act();
    onClose();
  };

  return (
    <Dialog title={place?.kind === "island" ? place.name : t("island")} onClose={onClose}>
      <div className="row">
        <Vignette of="island" />
        <p className="grow island-standing">{t("island-standing", { standing, name: plot?.ownerName ?? "" })}</p>
      </div>
      {!plot && claim && <Claim {...claim} />}
      {mayBuild && (
        <Button
          variant="primary"
          icon="hammer"
          autoFocus
          onPress={leaveBy(() => request({ type: "setBuilding", building: true }))}
        >
          {t("build")}
        </Button>
      )}
      {plot?.yours && <Builders plot={plot} roster={roster} />}
      {plot && (
        <div className="row island-deeds">
          <Button icon="ship" onPress={leaveBy(() => request({ type: "putToSea" }))}>
            {t("put-to-sea")}
          </Button>
          {plot.yours && <Release onRelease={leaveBy(() => request({ type: "releaseClaim" }))} />}
        </div>
      )}
    </Dialog>
  );
}

function Claim(offer: Offer) {
  const t = useText();
  const { request } = useClient();
  return <Deal verb={t("claim")} {...offer} isPrimary onTake={() => request({ type: "claim" })} />;
}

function Builders({ plot, roster }: { plot: Plot; roster: RosterEntry[] }) {
  const t = useText();
  const { request } = useClient();
  const others = roster.filter(({ you }) => !you);
  return (
    <div className="builders" role="group" aria-label={t("builders")}>
      <h3 className="label">{t("builders")}</h3>
      {others.length === 0 && <p className="note">{t("builders-none")}</p>}
      {others.map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          isSelected={plot.builders.includes(id)}
          onChange={(allowed) => request({ type: "letBuildHere", player: id, allowed })}
        />
      ))}
    </div>
  );
}

function Release({ onRelease }: { onRelease: () => void }) {
  const t = useText();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon="flag" onPress={() => setAsking(true)}>
        {t("release")}
      </Button>
      {isAsking && (
        <Confirm
          title={t("release")}
          warning={t("release-warning")}
          icon="flag"
          yes={t("release")}
          onConfirm={onRelease}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
