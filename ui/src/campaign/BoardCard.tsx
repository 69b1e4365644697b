// One board in the campaign's list, with all that can be done to it.

import { useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { BoardView } from "../api/generated";
import { useClient } from "../api/hooks";
import { ExportDialog } from "../files/ExportDialog";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Menu, type MenuEntry } from "../kit/Menu";
import { UserText } from "../kit/UserText";
import { Cover } from "./Cover";
import { RenameDialog } from "./RenameDialog";

interface BoardCardProps {
  board: BoardView;
  onOpen: () => void;
  onDelete: () => void;
}

export function BoardCard({ board, onOpen, onDelete }: BoardCardProps) {
  const t = useText();
  const { request } = useClient();
  const { id, name, width, height, shown, open, busy, damage } = board;
  const isWhole = damage === null;
  const [dialog, setDialog] = useState<"show" | "rename" | "export" | null>(null);
  const close = () => setDialog(null);

  const entries: (MenuEntry | false)[] = [
    isWhole && { id: "rename", icon: "quill", label: t("board-rename"), onAction: () => setDialog("rename") },
    isWhole && {
      id: "duplicate",
      icon: "copy",
      label: t("board-duplicate"),
      onAction: () => request({ type: "duplicateBoard", board: id }),
    },
    isWhole && { id: "export", icon: "export", label: t("export"), onAction: () => setDialog("export") },
    !shown && { id: "delete", icon: "bin", label: t("delete"), isDangerous: true, onAction: onDelete },
  ];
  const offered = entries.filter((entry) => entry !== false);

  return (
    <li
      className="board-card notched"
      data-shown={shown}
      data-open={open}
      data-whole={isWhole}
      aria-label={name}
      aria-busy={busy}
    >
      <div className="board-face">
        <Cover board={id} stand={isWhole ? "hourglass" : "warning"}>
          {(open || busy) && <span className="cover-flag">{busy ? t("board-busy") : t("board-in-hand")}</span>}
        </Cover>
        <span className="board-words">
          <UserText>{name}</UserText>
          {isWhole && width > 0 && <span className="note">{t("board-size", { width, height })}</span>}
        </span>
        <AriaButton
          className="bare focusable board-opener"
          aria-label={shown ? t("board-open", { name }) : t("board-open-private", { name })}
          isDisabled={!isWhole}
          onPress={onOpen}
        />
      </div>
      {!isWhole && (
        <p className="problem verbatim board-damage">
          {t("board-damaged")} <bdi>{damage}</bdi>
        </p>
      )}
      <div className="row board-actions">
        {!shown && isWhole && (
          <Button
            className="grow"
            icon="eye"
            aria-label={t("board-show-named", { name })}
            onPress={() => setDialog("show")}
          >
            {t("board-show")}
          </Button>
        )}
        {offered.length > 0 && (
          <Menu
            title={name}
            trigger={<Button icon="ellipsis" aria-label={t("board-more", { name })} data-icon-only />}
            entries={offered}
          />
        )}
      </div>
      {dialog === "show" && (
        <Confirm
          title={t("private-board-ask")}
          warning={t("private-board-warning", { name })}
          icon="eye"
          yes={t("private-board-yes")}
          onConfirm={() => request({ type: "showBoard", board: id })}
          onClose={close}
        >
          <Cover board={id} />
        </Confirm>
      )}
      {dialog === "rename" && <RenameDialog board={board} onClose={close} />}
      {dialog === "export" && <ExportDialog board={board} onClose={close} />}
    </li>
  );
}

export function DeletedBoard({ board: { id, name }, onRestore }: { board: BoardView; onRestore: () => void }) {
  const t = useText();
  const { request } = useClient();
  const [isAsking, setAsking] = useState(false);
  return (
    <li className="row deleted-board">
      <Cover board={id} stand="bin" />
      <span className="grow">
        <UserText>{name}</UserText>
      </span>
      <Button icon="undo" aria-label={t("board-restore-named", { name })} onPress={onRestore}>
        {t("board-restore")}
      </Button>
      <IconButton icon="bin" label={t("board-purge-named", { name })} onPress={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={t("board-purge-ask")}
          warning={t("board-purge-warning", { name })}
          icon="bin"
          yes={t("board-purge")}
          onConfirm={() => request({ type: "purgeBoard", board: id })}
          onClose={() => setAsking(false)}
        >
          <Cover board={id} />
        </Confirm>
      )}
    </li>
  );
}
