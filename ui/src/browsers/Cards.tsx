// Both sides of a handover that a browser could not follow: who waits, and who can let them in.

import { useState } from "react";
import type { Stranded } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useNameList } from "../i18n/useNameList";
import { Button } from "../kit/Button";
import { Card } from "../kit/Card";
import { word } from "../notices/wording";
import { useSetting } from "../settings/useSetting";

export function StrandedCard({ stranded }: { stranded: Stranded }) {
  const t = useText();
  const { request } = useClient();
  const values = { why: stranded.type, name: stranded.type === "switchOff" ? stranded.name : "" };

  return (
    <Card icon="hourglass" title={t("stranded", values)} note={t("stranded-note", values)}>
      <Button icon="anchor" onPress={() => request({ type: "leave" })}>
        {t("leave")}
      </Button>
    </Card>
  );
}

export function WaitingCard({ names }: { names: string[] }) {
  const t = useText();
  const list = useNameList();
  const [isOn, setOn] = useSetting("letBrowsersJoin");
  const { problem } = useView("browsers");
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const title = t("browsers-waiting", { count: names.length, names: list(names) });

  return (
    <Card icon="screen" title={title} note={problem ? word(t, problem) : t("browsers-waiting-note")}>
      {!isOn && (
        <Button variant="primary" onPress={() => setOn(true)}>
          {t("let-browsers-join")}
        </Button>
      )}
      <Button onPress={() => setDismissed(true)}>{t("not-now")}</Button>
    </Card>
  );
}
