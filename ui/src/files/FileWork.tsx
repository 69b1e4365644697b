// What files bring up on any screen: the hint for a drop, a file that has been read, and slow work.

import { ProgressBar } from "react-aria-components";
import type { Task } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { useLapsed } from "../kit/useLapsed";
import { UserText } from "../kit/UserText";
import { ImportDialog } from "./ImportDialog";

/** Quicker work would only flash a dialog. */
const UNSEEN_MS = 250;

export function FileWork() {
  const t = useText();
  const imported = useView("import");
  const task = useView("task");
  const fileOver = useView("fileOver");

  return (
    <>
      {imported && <ImportDialog key={JSON.stringify([imported.file, imported.content])} {...imported} />}
      {task && <TaskDialog {...task} />}
      {fileOver && (
        <div className="drop-hint" role="status" data-react-aria-top-layer>
          <div className="iron bracketed stack">
            <p className="row heading">
              <Icon name="folder" />
              {t("drop")}
            </p>
            <p>{t("drop-about")}</p>
          </div>
        </div>
      )}
    </>
  );
}

function TaskDialog({ kind, name, percent }: Task) {
  const t = useText();
  const { request } = useClient();
  const cancel = () => request({ type: "cancelTask" });
  if (!useLapsed(UNSEEN_MS)) return null;

  return (
    <Dialog title={t("task", { kind })} role="alertdialog" onClose={cancel}>
      <ProgressBar className="stack task" aria-label={t("task", { kind })} value={percent}>
        <span className="row">
          <span className="grow">
            <UserText>{name}</UserText>
          </span>
          {t("percent", { percent })}
        </span>
        <span className="task-track notched">
          <span style={{ width: `${percent}%` }} />
        </span>
      </ProgressBar>
      <Button onPress={cancel}>{t("cancel")}</Button>
    </Dialog>
  );
}
