// The host's switch, which opens the game to the network.

import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Switch } from "../kit/Switch";

export function OpenSwitch({ open }: { open: boolean }) {
  const t = useText();
  const { request } = useClient();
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
