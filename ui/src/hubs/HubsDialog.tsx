// The player's hubs: how each is doing, and adding and removing them.

import { useState } from "react";
import type { HubState, HubView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Form } from "../kit/Form";
import { Icon } from "../kit/Icon";
import { TextField } from "../kit/TextField";

export const isTroubled = ({ type }: HubState) => type !== "online" && type !== "connecting";

export function HubsDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { all } = useView("hubs");

  return (
    <Dialog title={t("hubs")} onClose={onClose}>
      <p className="note">{t("hubs-about")}</p>
      {all.length > 0 && (
        <ul className="stack hub-list" aria-live="polite">
          {all.map((hub) => (
            <HubRow key={hub.address} hub={hub} />
          ))}
        </ul>
      )}
      {/* A change to the list empties the field, and brings the focus back to it. */}
      <AddHub key={all.filter(({ own }) => own).length} />
    </Dialog>
  );
}

function HubRow({ hub: { address, own, state } }: { hub: HubView }) {
  const t = useText();
  const { request } = useClient();
  const troubled = isTroubled(state);

  return (
    <li className="row" data-troubled={troubled}>
      <Icon name={troubled ? "warning" : state.type === "online" ? "check" : "hourglass"} />
      <div className="grow">
        <bdi className="verbatim">{address}</bdi>
        <p className={troubled ? "problem" : "note"}>{t("hub-state", { state: state.type })}</p>
        {"detail" in state && <p className="note verbatim">{state.detail}</p>}
        {!own && <p className="note">{t("hub-inherited")}</p>}
      </div>
      {own && (
        <IconButton
          variant="quiet"
          icon="bin"
          label={t("hub-remove", { address })}
          onPress={() => request({ type: "removeHub", address })}
        />
      )}
    </li>
  );
}

function AddHub() {
  const t = useText();
  const { request } = useClient();
  const { refusal } = useView("hubs");
  const [address, setAddress] = useState("");
  const [sent, setSent] = useState<string | null>(null);

  return (
    <Form
      onSubmit={() => {
        setSent(address);
        request({ type: "addHub", address });
      }}
    >
      <TextField
        label={t("hub-field")}
        placeholder={t("hub-placeholder")}
        value={address}
        onChange={setAddress}
        problem={refusal && sent === address ? t("hub-refusal", { refusal }) : null}
        autoFocus
      />
      <Button type="submit" variant="primary" icon="plus">
        {t("hub-add")}
      </Button>
    </Form>
  );
}
