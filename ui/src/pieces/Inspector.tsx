// All there is to a piece. Whoever may not change it only reads it.

import { useState } from "react";
import type { PieceChange, PieceView, TableView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useNameList } from "../i18n/useNameList";
import { Art } from "../kit/Art";
import { Button } from "../kit/Button";
import { NameField } from "../kit/NameField";
import { Part } from "../kit/Part";
import { Toggle } from "../kit/Toggle";
import { Figures } from "./Figures";
import { HealthFields, Looks } from "./Particulars";
import { PiecePicture } from "./PiecePicture";
import { PieceRow } from "./PieceRow";

interface InspectorProps {
  piece: PieceView;
  table: TableView;
}

export function Inspector({ piece, table }: InspectorProps) {
  const t = useText();
  const { request } = useClient();
  const list = useNameList();
  const owners = table.players.filter(({ id }) => piece.owners.includes(id)).map(({ name }) => name);

  return (
    <div className="stack panel-body">
      {piece.mayChange ? (
        <Fields piece={piece} table={table} />
      ) : (
        <>
          <PieceRow piece={piece} />
          {piece.health && <p>{t("health-of", { ...piece.health })}</p>}
          {piece.statuses.length > 0 && <p>{list(piece.statuses.map((status) => t("status", { status })))}</p>}
        </>
      )}
      {!table.gameMaster && (
        <p className="note">{t("piece-owned-by", { count: owners.length, names: list(owners) })}</p>
      )}
      <div className="button-pairs">
        <Button icon="menu" onPress={() => request({ type: "selectPiece", piece: null })}>
          {t("pieces-all")}
        </Button>
        {piece.mayChange && (
          <Button variant="danger" icon="bin" onPress={() => request({ type: "removePiece", piece: piece.id })}>
            {t("piece-remove")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Fields({ piece, table }: InspectorProps) {
  const t = useText();
  const { request } = useClient();
  const { statuses } = useView("catalogue");
  const [isDressing, setDressing] = useState(false);
  const change = (made: PieceChange) => request({ type: "changePiece", piece: piece.id, change: made });
  const guests = table.players.filter(({ gameMaster }) => !gameMaster);

  return (
    <>
      <div className="row">
        <Toggle label={t("piece-look")} isSelected={isDressing} onChange={setDressing}>
          <PiecePicture portrait={piece.portrait} />
        </Toggle>
        <NameField
          label={t("piece-name")}
          unlabelled
          name={piece.name}
          onRename={(name) => change({ type: "name", name })}
        />
      </div>
      {isDressing && (
        <Figures
          chosen={piece.portrait}
          piece={piece.id}
          onFigure={({ id }) => {
            change({ type: "portrait", portrait: { type: "figure", id } });
            setDressing(false);
          }}
          onToken={() => setDressing(false)}
        />
      )}
      {piece.fogged && <p className="note">{t("piece-fogged")}</p>}
      <HealthFields design={piece} onChange={change} />
      <Part title={t("statuses")}>
        <div className="plate captioned statuses">
          {statuses.map((status) => (
            <Toggle
              key={status}
              label={t("status", { status })}
              worded
              isSelected={piece.statuses.includes(status)}
              onChange={(on) => change({ type: "mark", status, on })}
            >
              <Art name={`status/${status}`} />
            </Toggle>
          ))}
        </div>
      </Part>
      {table.gameMaster && guests.length > 0 && (
        <Part title={t("piece-owners")}>
          <div className="chips">
            {guests.map(({ id, name }) => (
              <Toggle
                key={id}
                label={name}
                worded
                isSelected={piece.owners.includes(id)}
                onChange={(owns) => {
                  const others = piece.owners.filter((owner) => owner !== id);
                  change({ type: "owners", owners: owns ? [...others, id] : others });
                }}
              />
            ))}
          </div>
        </Part>
      )}
      <Part title={t("piece-looks")}>
        <Looks design={piece} mayHide={table.gameMaster} onChange={change} />
      </Part>
    </>
  );
}
