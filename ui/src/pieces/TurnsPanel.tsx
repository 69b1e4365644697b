// The turn order: who is in it with what initiative, and who could join.

import { useState } from "react";
import { useCollator } from "react-aria";
import type { TableView, TurnView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { NameField } from "../kit/NameField";
import { Part } from "../kit/Part";
import { Stepper } from "../kit/Stepper";
import { useFew } from "../kit/useFew";
import { UserText } from "../kit/UserText";
import { PieceRow } from "./PieceRow";

/** The middle of a twenty-sided die. */
const USUAL_INITIATIVE = 10;
/** What the field has room to show, either way from nought. */
const MOST_INITIATIVE = 999;
const ROWS_AT_A_TIME = 50;

function useSetInitiative() {
  const { request } = useClient();
  return ({ piece, name }: Pick<TurnView, "piece" | "name">, initiative: number | null) =>
    request(
      piece === null
        ? { type: "setExtraTurn", name, initiative }
        : { type: "changePiece", piece, change: { type: "initiative", initiative } },
    );
}

export function TurnsPanel({ table }: { table: TableView }) {
  const t = useText();
  const { request } = useClient();
  const set = useSetInitiative();
  const [isClearing, setClearing] = useState(false);
  const collator = useCollator({ numeric: true });
  const outside = useView("pieces")
    .filter(({ mayChange, initiative }) => mayChange && initiative === null)
    .sort((a, b) => collator.compare(a.name, b.name));
  const order = useFew(table.turns, ROWS_AT_A_TIME);
  const waiting = useFew(outside, ROWS_AT_A_TIME);
  const hasBegun = table.turns.some(({ current }) => current);

  return (
    <div className="stack panel-body">
      {table.turns.length === 0 ? (
        <p className="note">{t("turns-none")}</p>
      ) : (
        <Part title={hasBegun ? t("round", { round: table.round }) : t("turns-order")}>
          {table.mayStepTurns && (
            <div className="row">
              <IconButton icon="undo" label={t("turn-previous")} onPress={() => request({ type: "previousTurn" })} />
              <Button icon="next" className="grow" onPress={() => request({ type: "nextTurn" })}>
                {hasBegun ? t("turn-next") : t("turn-first")}
              </Button>
              {table.gameMaster && <IconButton icon="bin" label={t("turns-clear")} onPress={() => setClearing(true)} />}
            </div>
          )}
          <ol>
            {order.few.map((turn) => (
              <Turn key={turn.piece ?? `extra ${turn.name}`} turn={turn} isGameMaster={table.gameMaster} />
            ))}
          </ol>
          {order.more}
        </Part>
      )}
      {(outside.length > 0 || table.gameMaster) && (
        <Part title={t("turns-outside")}>
          {outside.length > 0 && (
            <Button
              icon="dice"
              onPress={() => request({ type: "rollInitiative", pieces: waiting.few.map(({ id }) => id) })}
            >
              {t("turns-roll")}
            </Button>
          )}
          <ul>
            {waiting.few.map((piece) => (
              <li key={piece.id} className="row entry">
                <PieceRow piece={piece} />
                <IconButton
                  icon="plus"
                  label={t("turn-add", { name: piece.name })}
                  onPress={() => set({ piece: piece.id, name: piece.name }, USUAL_INITIATIVE)}
                />
              </li>
            ))}
          </ul>
          {waiting.more}
          {table.gameMaster && (
            <NameField
              label={t("turn-extra")}
              unlabelled
              name=""
              onRename={(name) => {
                if (name.trim() !== "") set({ piece: null, name }, USUAL_INITIATIVE);
              }}
            />
          )}
        </Part>
      )}
      {isClearing && (
        <Confirm
          title={t("turns-clear-title")}
          warning={t("turns-clear-warning")}
          icon="bin"
          yes={t("turns-clear")}
          onConfirm={() => request({ type: "clearTurns" })}
          onClose={() => setClearing(false)}
        />
      )}
    </div>
  );
}

function Turn({ turn, isGameMaster }: { turn: TurnView; isGameMaster: boolean }) {
  const t = useText();
  const set = useSetInitiative();
  const piece = useView("pieces").find(({ id }) => id === turn.piece);
  const { name, initiative, current } = turn;

  return (
    <li className="row entry turn" aria-current={current} data-current={current}>
      {piece ? (
        <PieceRow piece={piece} />
      ) : (
        <span className="grow extra-turn">
          <UserText>{name}</UserText>
        </span>
      )}
      {(piece?.mayChange ?? isGameMaster) ? (
        <>
          <Stepper
            label={t("initiative-of", { name })}
            bare
            value={initiative}
            min={-MOST_INITIATIVE}
            max={MOST_INITIATIVE}
            onChange={(value) => set(turn, value)}
          />
          <IconButton variant="quiet" icon="close" label={t("turn-remove", { name })} onPress={() => set(turn, null)} />
        </>
      ) : (
        <span className="numeral">{t("number", { value: initiative })}</span>
      )}
    </li>
  );
}
