// Says what a refused permission prevents, and how to give it after all.

import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";

export function Refusal({ permission }: { permission: "localNetwork" | "camera" }) {
  const t = useText();
  const { request } = useClient();
  const { platform } = useView("capabilities");

  return (
    <div className="stack">
      <div role="alert">
        <p>{t("permission-refused", { permission })}</p>
        <p className="note">
          {
            {
              phone: t("permission-on-phone", { permission }),
              desktop: t("permission-on-desktop"),
              browser: t("permission-in-browser"),
            }[platform]
          }
        </p>
      </div>
      {platform === "phone" && (
        <Button icon="gear" onPress={() => request({ type: "openSettings" })}>
          {t("open-system-settings")}
        </Button>
      )}
    </div>
  );
}

/** Nothing unless it has been refused. */
export function LocalNetworkRefusal() {
  return useView("system").localNetworkRefused && <Refusal permission="localNetwork" />;
}
