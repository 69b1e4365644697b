// Shows that a game is being loaded or joined. A join can be called off.

import { ProgressBar } from "react-aria-components";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";

export function ProgressDialog() {
  const t = useText();
  const { request } = useClient();
  const screen = useView("screen");

  function cancel() {
    request({ type: "cancelJoin" });
  }

  switch (screen) {
    case "loading":
      return (
        <Dialog title={t("loading")}>
          <Course label={t("loading")} />
        </Dialog>
      );
    case "joining":
      return (
        <Dialog title={t("joining")} role="alertdialog" onClose={cancel}>
          <Course label={t("joining")} />
          <Button onPress={cancel}>{t("cancel")}</Button>
        </Dialog>
      );
    default:
      return null;
  }
}

function Course({ label }: { label: string }) {
  return (
    <ProgressBar className="course" aria-label={label} isIndeterminate>
      <Icon name="ship" />
    </ProgressBar>
  );
}
