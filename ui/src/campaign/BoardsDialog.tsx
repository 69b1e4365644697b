// The campaign's boards: the one that the players see, those in private, and the deleted ones.

import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { BoardView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { Search, matcher } from "../kit/Search";
import { Toggle } from "../kit/Toggle";
import { useFew } from "../kit/useFew";
import { BoardCard, DeletedBoard } from "./BoardCard";
import { NewBoardDialog } from "./NewBoardDialog";

/** Whole rows, of two, three or four. */
const BOARDS_AT_A_TIME = 24;
/** Fewer are all in sight. */
const SEARCHED_FROM = 9;

export function BoardsDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const boards = useView("campaign")?.boards ?? [];
  const [isMaking, setMaking] = useState(false);
  const [showsDeleted, setShowsDeleted] = useState(false);
  const [query, setQuery] = useState("");
  const matches = matcher(query);
  const others = boards.filter(({ shown, name }) => !shown && matches(name)).reverse();
  const kept = useFew(
    others.filter(({ deleted }) => !deleted),
    BOARDS_AT_A_TIME,
  );
  const deleted = others.filter(({ deleted }) => deleted);
  const top = useRef<HTMLDivElement>(null);
  useArrival(boards, onClose);

  // A board that moves to another part of the list takes the focus with it, and Escape would then do nothing.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    top.current?.closest<HTMLElement>("[role=dialog]")?.focus({ preventScroll: true });
  });

  function open(board: BoardView) {
    if (board.open) onClose();
    else request({ type: "openBoard", board: board.id });
  }

  const card = (board: BoardView) => (
    <BoardCard
      key={board.id}
      board={board}
      onOpen={() => open(board)}
      onDelete={() => {
        request({ type: "deleteBoard", board: board.id });
        setShowsDeleted(true);
      }}
    />
  );

  return (
    <Dialog title={t("boards")} wide onClose={onClose}>
      <div ref={top} className="boards-top">
        <section className="part" aria-label={t("boards-shown")}>
          <h3 className="row label ruled">
            <Icon name="eye" />
            {t("boards-shown")}
          </h3>
          <ul>{boards.filter(({ shown }) => shown).map(card)}</ul>
        </section>
        <div className="stack">
          <Button variant="primary" icon="plus" onPress={() => setMaking(true)}>
            {t("new-board")}
          </Button>
          <div className="tall-buttons">
            <Button icon="folder" onPress={() => request({ type: "chooseImport" })}>
              {t("import")}
            </Button>
            <Button icon="chest" onPress={() => request({ type: "exportCampaign" })}>
              {t("back-up")}
            </Button>
            <Button icon="undo" onPress={() => request({ type: "chooseImport" })}>
              {t("restore")}
            </Button>
          </div>
        </div>
      </div>
      <section className="part" aria-label={t("boards-private")}>
        <h3 className="row label ruled">
          <Icon name="hidden" />
          {t("boards-private")}
        </h3>
        {boards.length >= SEARCHED_FROM && (
          <Search
            label={t("boards-search")}
            query={query}
            onChange={setQuery}
            onSubmit={() => {
              if (query && kept.few[0]) open(kept.few[0]);
            }}
          />
        )}
        {kept.few.length === 0 && <p className="note">{query ? t("boards-unfound") : t("boards-private-none")}</p>}
        <ul className="board-cards">{kept.few.map(card)}</ul>
        {kept.more}
      </section>
      {deleted.length > 0 && (
        <div className="part">
          <Toggle
            icon="bin"
            className="deleted-toggle"
            label={t("boards-deleted", { count: deleted.length })}
            worded
            isSelected={showsDeleted}
            onChange={setShowsDeleted}
          />
          <ul className="stack">
            {showsDeleted &&
              deleted.map((board) => (
                <DeletedBoard
                  key={board.id}
                  board={board}
                  onRestore={() => request({ type: "restoreBoard", board: board.id })}
                />
              ))}
          </ul>
        </div>
      )}
      {isMaking && <NewBoardDialog onClose={() => setMaking(false)} />}
    </Dialog>
  );
}

/** Calls back when another board has opened, unless that is only because the one in hand was deleted. */
function useArrival(boards: BoardView[], onArrive: () => void) {
  const inHand = boards.find(({ open, busy, damage }) => open && !busy && damage === null)?.id;
  const last = useRef(inHand);
  const settle = useEffectEvent(() => {
    if (inHand === undefined || inHand === last.current) return;
    if (!boards.some(({ id, deleted }) => id === last.current && deleted)) onArrive();
    last.current = inHand;
  });
  useEffect(() => settle(), [inHand]);
}
