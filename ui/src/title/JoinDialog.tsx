// Joins a game by an invite that a friend sent, or by their address.

import { useState } from "react";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Form } from "../kit/Form";
import { TextField } from "../kit/TextField";
import { useFieldProblem } from "../notices/useFieldProblem";

export function JoinDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const [invite, setInvite] = useState("");
  const inviteField = useFieldProblem("invite", setInvite);

  return (
    <Dialog title={t("join-by-invite")} onClose={onClose}>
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
          autoFocus
          {...inviteField}
        />
        <Button type="submit" variant="primary" icon="ship">
          {t("join")}
        </Button>
      </Form>
    </Dialog>
  );
}
