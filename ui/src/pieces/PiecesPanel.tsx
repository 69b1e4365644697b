// Pieces: new ones to place, a list of those on the board, or the selected one.

import { useState } from "react";
import { useCollator } from "react-aria";
import type { EditorView, PieceDesign, TableView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { NameField } from "../kit/NameField";
import { Part } from "../kit/Part";
import { Search, matcher } from "../kit/Search";
import { Choice } from "../kit/Toggle";
import { useFew } from "../kit/useFew";
import { useDesign } from "./design";
import { Figures } from "./Figures";
import { Inspector } from "./Inspector";
import { HealthFields, Looks, type DesignChange } from "./Particulars";
import { PieceRow, useFindPiece } from "./PieceRow";

const PIECES_AT_A_TIME = 50;
/** A list this long is taken in at a glance. */
const NO_SEARCH_UP_TO = 6;

interface PiecesPanelProps {
  table: TableView;
  editor: EditorView;
  onTaken: () => void;
}

export function PiecesPanel(props: PiecesPanelProps) {
  const t = useText();
  const { request } = useClient();
  const { table, editor } = props;
  const pieces = useView("pieces");
  const isPlacing = editor.tool === "piece";
  const [isAdding, setAdding] = useState(!pieces.some(({ mayChange }) => mayChange));
  const selected = isPlacing ? undefined : pieces.find(({ id }) => id === editor.selectedPiece);
  const mayAdd = editor.tools.includes("piece");
  const page = mayAdd && (isPlacing || isAdding) ? "add" : "list";

  return (
    <>
      {mayAdd && (
        <div className="panel-top">
          <Choice
            label={t("pieces-pages")}
            worded
            options={[
              { value: "add", icon: "plus", label: t("pieces-add") },
              { value: "list", label: t("pieces-list", { count: pieces.length }) },
            ]}
            value={selected ? null : page}
            onChange={(next) => {
              setAdding(next === "add");
              if (editor.selectedPiece !== null) request({ type: "selectPiece", piece: null });
              if (next === "list" && isPlacing) request({ type: "useTool", tool: "play" });
            }}
          />
        </div>
      )}
      {selected && <Inspector key={selected.id} piece={selected} table={table} />}
      {!selected && (page === "add" ? <NewPiece {...props} /> : <PieceList />)}
    </>
  );
}

function NewPiece({ table, editor, onTaken }: PiecesPanelProps) {
  const t = useText();
  const { request } = useClient();
  const design = useDesign(editor);
  const isPlacing = editor.tool === "piece";
  const choose = (changes: Partial<PieceDesign>) => request({ type: "choosePiece", design: { ...design, ...changes } });
  // Each change names its field as the design does.
  const change = (made: DesignChange) =>
    choose(Object.fromEntries(Object.entries(made).filter(([key]) => key !== "type")));

  return (
    <div className="stack panel-body">
      <Figures
        chosen={isPlacing ? design.portrait : null}
        piece={null}
        onFigure={({ id, size }, name) => {
          choose({ portrait: { type: "figure", id }, size, name });
          onTaken();
        }}
        onToken={onTaken}
      />
      {isPlacing && (
        <Part title={t("piece-next")}>
          <NameField label={t("piece-name")} unlabelled name={design.name} onRename={(name) => choose({ name })} />
          <HealthFields design={design} onChange={change} />
          <Looks design={design} mayHide={table.gameMaster} onChange={change} />
        </Part>
      )}
    </div>
  );
}

function PieceList() {
  const t = useText();
  const pieces = useView("pieces");
  const find = useFindPiece();
  const collator = useCollator({ numeric: true });
  const [query, setQuery] = useState("");
  const matches = matcher(query);
  const found = pieces
    .filter(({ name }) => matches(name))
    .sort((a, b) => Number(b.mayChange) - Number(a.mayChange) || collator.compare(a.name, b.name));
  const { few, more } = useFew(found, PIECES_AT_A_TIME);

  return (
    <div className="part panel-body">
      {(pieces.length > NO_SEARCH_UP_TO || query !== "") && (
        <Search
          label={t("pieces-search")}
          query={query}
          onChange={setQuery}
          onSubmit={() => {
            if (few[0]) find(few[0].id);
          }}
        />
      )}
      {few.length === 0 && <p className="note">{t("pieces-none", { count: pieces.length })}</p>}
      <ul>
        {few.map((piece) => (
          <li key={piece.id} className="row entry">
            <PieceRow piece={piece} />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
