// The way into a game: loading, joining or knocking, and the choice when it is running already.

import { ProgressBar } from "react-aria-components";
import type { Question } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useGameTitle } from "../i18n/useGameTitle";
import { useNameList } from "../i18n/useNameList";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { Avatar, Vignette } from "../kit/Sprite";
import { UserText } from "../kit/UserText";

export function ProgressDialog() {
  const t = useText();
  const { request } = useClient();
  const screen = useView("screen");
  const question = useView("question");
  const profile = useView("profile");

  function cancel() {
    request({ type: "cancelJoin" });
  }

  if (question?.type === "joinRunning") return <RunningDialog {...question} />;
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
    case "knocking":
      return (
        <Dialog title={t("knocking")} role="alertdialog" onClose={cancel}>
          <div className="row knocking">
            {profile && <Avatar avatar={profile.avatar} crop="figure" />}
            <Icon name="bell" />
            <p className="grow" role="status">
              {t("knocking-note")}
            </p>
          </div>
          <Button onPress={cancel}>{t("cancel")}</Button>
        </Dialog>
      );
    default:
      return null;
  }
}

function RunningDialog({ name, players }: Extract<Question, { type: "joinRunning" }>) {
  const t = useText();
  const title = useGameTitle(name);
  const list = useNameList();
  const { request } = useClient();

  return (
    <Dialog title={t("running-title")} role="alertdialog" onClose={() => request({ type: "leave" })}>
      <div className="row">
        <Vignette of="ship" />
        <div className="grow">
          <UserText>{title}</UserText>
          <p className="note user-text">{t("running-players", { count: players.length, names: list(players) })}</p>
        </div>
      </div>
      <Button variant="primary" icon="ship" autoFocus onPress={() => request({ type: "answer", yes: true })}>
        {t("running-join")}
      </Button>
      <Button onPress={() => request({ type: "answer", yes: false })}>{t("running-apart")}</Button>
      <p className="note">{t("running-note")}</p>
    </Dialog>
  );
}

function Course({ label }: { label: string }) {
  return (
    <ProgressBar className="course" aria-label={label} isIndeterminate>
      <Icon name="ship" />
    </ProgressBar>
  );
}
