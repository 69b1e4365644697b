// What to try when a friend's game is not in the list.

import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Tips } from "../kit/Tips";
import { LocalNetworkRefusal } from "../system/Refusal";

export function TipsDialog({ onClose, onUseInvite }: { onClose: () => void; onUseInvite: () => void }) {
  const t = useText();
  return (
    <Dialog title={t("tips-title")} onClose={onClose}>
      <LocalNetworkRefusal />
      <Tips
        tips={[
          ["signal", t("tip-same-network")],
          ["door", t("tip-guest-network")],
          ["lock", t("tip-vpn")],
          ["shield", t("tip-firewall")],
          ["letter", t("tip-invite")],
        ]}
      />
      <Button variant="primary" icon="letter" onPress={onUseInvite}>
        {t("join-by-invite")}
      </Button>
    </Dialog>
  );
}
