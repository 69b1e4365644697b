// The game's notices, which each screen gives a place. The game decides how long each stays.

import type { Notice, NoticeView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { useSharesFiles } from "../system/useSharesFiles";
import { concerns, finePrint, word, type Field } from "./wording";

const ICONS: Partial<Record<Notice["code"], IconName>> = {
  "player-joined": "ship",
  "player-left": "door",
  "player-kicked": "door",
  "player-banned": "ban",
  "host-changed": "flag",
  "you-host": "flag",
  rejoined: "crew",
  reunited: "crew",
  deputised: "star",
  demoted: "star",
  "copy-kept": "chart",
  "offer-taken": "chart",
  firewalled: "shield",
  "game-locked": "lock",
  exported: "camera",
  "file-saved": "check",
  "board-kept-aside": "chart",
  "board-shown": "chart",
  "may-build": "hammer",
  "may-not-build": "hammer",
  "dice-invalid": "dice",
  "replay-added": "film",
  "replay-cut": "film",
  "replay-approximate": "film",
};

const KEPT_UNTIL_READ: Notice["code"][] = ["copy-kept", "board-kept-aside", "import-warning"];
const WRITTEN: Notice["code"][] = ["exported", "file-saved"];

/** More would hide the world. Older ones show as these go. */
const MAX_SHOWN = 3;

/** `fields` are those on screen, which show their own problems. */
export function Toasts({ fields = [] }: { fields?: Field[] }) {
  const t = useText();
  const shown = useView("notices")
    .filter(({ notice }) => !fields.some((field) => concerns(field, notice)))
    .slice(-MAX_SHOWN);

  return (
    // The top layer stays within reach while a dialog is open.
    <section className="toasts" aria-label={t("notices")} aria-live="polite" data-react-aria-top-layer>
      {shown.map((view) => (
        <Toast key={view.id} {...view} />
      ))}
    </section>
  );
}

function Toast({ id, error, notice }: NoticeView) {
  const t = useText();
  const { request } = useClient();
  const isShared = useSharesFiles() && WRITTEN.includes(notice.code);
  const detail = isShared ? null : finePrint(notice);
  const isDismissable = error || KEPT_UNTIL_READ.includes(notice.code);

  return (
    <div className="iron row toast" role={error ? "alert" : undefined}>
      <Icon name={ICONS[notice.code] ?? "warning"} />
      <div className="grow">
        <p>{isShared ? t("ready-to-share") : word(t, notice)}</p>
        {detail && (
          <p className="note verbatim" dir="auto" tabIndex={0}>
            {detail}
          </p>
        )}
      </div>
      {isDismissable && (
        <Button
          variant="quiet"
          icon="close"
          aria-label={t("dismiss")}
          data-icon-only
          onPress={() => {
            request({ type: "dismissNotice", id });
          }}
        />
      )}
    </div>
  );
}
