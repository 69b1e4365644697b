// Joins a game by an invite that a friend sent, or by their address.

import { useState } from "react";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Form } from "../kit/Form";
import { TextField } from "../kit/TextField";
import { useFieldProblem } from "../notices/useFieldProblem";
import { ScanDialog } from "../scan/ScanDialog";
import { LocalNetworkRefusal } from "../system/Refusal";

export function JoinDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const [invite, setInvite] = useState("");
  const inviteField = useFieldProblem("invite", setInvite);
  const canScan = useView("capabilities").scan;
  const [isScanning, setScanning] = useState(false);

  function joinScanned(scanned: string) {
    setScanning(false);
    setInvite(scanned);
    request({ type: "join", invite: scanned });
  }

  return (
    <Dialog title={t("join-by-invite")} onClose={onClose}>
      <LocalNetworkRefusal />
      {canScan && (
        <Button icon="camera" onPress={() => setScanning(true)}>
          {t("scan")}
        </Button>
      )}
      {isScanning && <ScanDialog onInvite={joinScanned} onClose={() => setScanning(false)} />}
      <Form
        onSubmit={() => {
          request({ type: "join", invite: invite.trim() });
        }}
      >
        <TextField
          label={t("join-field")}
          placeholder={t("join-placeholder")}
          hint={t("join-hint")}
          value={invite}
          // A keyboard would cover the way to the camera.
          autoFocus={!canScan}
          {...inviteField}
        />
        <Button type="submit" variant="primary" icon="ship">
          {t("join")}
        </Button>
      </Form>
    </Dialog>
  );
}
