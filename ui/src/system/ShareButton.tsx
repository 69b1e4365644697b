// Hands an invite to the system's share sheet, where there is one.

import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";

export function ShareButton({ invite }: { invite: string }) {
  const t = useText();
  const { request } = useClient();
  if (!useView("capabilities").share) return null;

  return (
    <Button variant="primary" icon="export" onPress={() => request({ type: "share", text: invite })}>
      {t("share-invite")}
    </Button>
  );
}
