// What a table adds to the news: whose eyes the board is seen with, whose turn it is, and the last roll.

import { useState, type ReactNode } from "react";
import type { EditorView, TableView } from "../api/generated";
import { useClient } from "../api/hooks";
import { LatestRoll } from "../dice/LatestRoll";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { TurnStrip } from "../pieces/TurnStrip";
import { Guide } from "./Guide";

export function TableNews({ table, editor }: { table: TableView; editor: EditorView }) {
  const t = useText();
  const { request } = useClient();

  return (
    <>
      <div className="news-group news-state" aria-live="polite">
        {table.private && <PrivateBanner key={table.board} table={table} />}
        {editor.viewAsPlayer && (
          <Banner icon="eye" title={t("viewing-as-player")} note={t("viewing-as-player-note")}>
            <Button onPress={() => request({ type: "setViewAsPlayer", on: false })}>{t("done")}</Button>
          </Banner>
        )}
        {!table.gameMasterPresent && <Banner icon="crown" title={t("master-away")} note={t("master-away-note")} />}
        <TurnStrip table={table} />
      </div>
      <div className="news-group news-state">
        <LatestRoll />
        <Guide key={String(table.gameMaster)} isGameMaster={table.gameMaster} />
      </div>
    </>
  );
}

function PrivateBanner({ table: { board, name } }: { table: TableView }) {
  const t = useText();
  const { request } = useClient();
  const [isAsking, setAsking] = useState(false);
  return (
    <Banner icon="hidden" title={t("private-board")} note={t("private-board-note")}>
      <Button onPress={() => setAsking(true)}>{t("private-board-show")}</Button>
      {isAsking && (
        <Confirm
          title={t("private-board-ask")}
          warning={t("private-board-warning", { name })}
          icon="eye"
          yes={t("private-board-yes")}
          onConfirm={() => request({ type: "showBoard", board })}
          onClose={() => setAsking(false)}
        />
      )}
    </Banner>
  );
}

interface BannerProps {
  icon: IconName;
  title: string;
  note: string;
  children?: ReactNode;
}

function Banner({ icon, title, note, children }: BannerProps) {
  return (
    <div className="iron row banner">
      <Icon name={icon} />
      <div className="grow">
        <p>{title}</p>
        <p className="note">{note}</p>
      </div>
      {children}
    </div>
  );
}
