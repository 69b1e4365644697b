// Who may build, and handing a player's pieces to their new device.

import { useState } from "react";
import type { TablePlayer, TableView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Menu } from "../kit/Menu";
import { Part } from "../kit/Part";
import { Switch } from "../kit/Switch";
import { Toggle } from "../kit/Toggle";
import { UserText } from "../kit/UserText";

export function Players({ table }: { table: TableView }) {
  const t = useText();
  const { request } = useClient();
  const guests = table.players.filter(({ gameMaster }) => !gameMaster);

  return (
    <Part title={t("players")}>
      <Switch
        label={t("all-build")}
        isSelected={table.allBuild}
        onChange={(allowed) => request({ type: "letAllBuild", allowed })}
      />
      {guests.length === 0 && <p className="note">{t("players-none")}</p>}
      <ul className="part">
        {guests.map((player) => (
          <Player key={player.id} player={player} table={table} />
        ))}
      </ul>
    </Part>
  );
}

function Player({ player, table }: { player: TablePlayer; table: TableView }) {
  const t = useText();
  const { request } = useClient();
  const [heir, setHeir] = useState<TablePlayer | null>(null);
  const { id, name } = player;

  return (
    <li className="row">
      <span className="grow">
        <UserText>{name}</UserText>
        {!player.present && <span className="note">{t("player-absent")}</span>}
      </span>
      <Toggle
        icon="hammer"
        label={t("may-build", { name })}
        worded
        caption={t("may-build-caption")}
        className="captioned"
        isSelected={player.builder || table.allBuild}
        isDisabled={table.allBuild}
        onChange={(allowed) => request({ type: "letBuild", player: id, allowed })}
      />
      <Menu
        trigger={
          <Button icon="pawn" className="captioned" aria-label={t("give-pieces", { name })}>
            {t("give-pieces-caption")}
          </Button>
        }
        title={t("give-pieces-to")}
        placement="bottom end"
        entries={table.players
          .filter((other) => other.present && other.id !== id)
          .map((other) => ({
            id: other.id,
            icon: other.gameMaster ? "crown" : "crew",
            label: other.name,
            onAction: () => setHeir(other),
          }))}
      />
      {heir && (
        <Confirm
          title={t("give-title")}
          warning={t("give-warning", { from: name, to: heir.name })}
          icon="pawn"
          yes={t("give")}
          onConfirm={() => request({ type: "givePieces", from: id, to: heir.id })}
          onClose={() => setHeir(null)}
        />
      )}
    </li>
  );
}
