// The host's switch, which opens the game to the network.

import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Switch } from "../kit/Switch";

export function OpenSwitch({ open }: { open: boolean }) {
  const t = useText();
  const { request } = useClient();
  if (!useView("capabilities").host) return null;
  return (
    <Switch
      label={t("open-to-network")}
      isSelected={open}
      onChange={(open) => {
        request({ type: "setOpen", open });
      }}
    />
  );
}
