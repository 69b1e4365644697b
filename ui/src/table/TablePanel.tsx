// The table as a whole: the game master's say over fog, builders and avatars, and everyone's list of areas.

import { useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { Backdrop, EditorView, TableView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Icon } from "../kit/Icon";
import { Part } from "../kit/Part";
import { Switch } from "../kit/Switch";
import { Choice } from "../kit/Toggle";
import { useFew } from "../kit/useFew";
import { UserText } from "../kit/UserText";
import { Players } from "./Players";

const BACKDROPS: Backdrop[] = ["sea", "dark"];
const AREAS_AT_A_TIME = 50;

interface TablePanelProps {
  table: TableView;
  editor: EditorView;
}

export function TablePanel({ table, editor }: TablePanelProps) {
  const t = useText();
  const { request } = useClient();

  return (
    <div className="stack panel-body">
      {table.gameMaster && (
        <>
          <Fog table={table} editor={editor} />
          <Players table={table} />
        </>
      )}
      <Areas editor={editor} />
      <Part title={t("avatars")}>
        {table.gameMaster && (
          <>
            <Switch
              label={t("avatars-shown")}
              isSelected={table.showsAvatars}
              onChange={(shown) => request({ type: "showAvatars", shown })}
            />
            <Button icon="crew" isDisabled={table.private} onPress={() => request({ type: "gather" })}>
              {t("gather")}
            </Button>
          </>
        )}
        <Button icon="flag" isDisabled={table.private} onPress={() => request({ type: "returnToArrival" })}>
          {t("return-to-arrival")}
        </Button>
      </Part>
      {table.gameMaster && (
        <Part title={t("backdrop")}>
          <Choice
            label={t("backdrop-choice")}
            worded
            options={BACKDROPS.map((value) => ({ value, label: t("backdrop-kind", { backdrop: value }) }))}
            value={table.backdrop}
            onChange={(backdrop) => request({ type: "setBackdrop", backdrop })}
          />
        </Part>
      )}
    </div>
  );
}

function Fog({ table, editor }: TablePanelProps) {
  const t = useText();
  const { request } = useClient();
  const [isAsking, setAsking] = useState(false);
  const lift = () => request({ type: "fogAll", covered: false });

  return (
    <Part title={t("fog")}>
      <Switch
        label={t("view-as-player")}
        isSelected={editor.viewAsPlayer}
        onChange={(on) => request({ type: "setViewAsPlayer", on })}
      />
      <div className="button-pairs">
        <Button icon="fog" onPress={() => request({ type: "fogAll", covered: true })}>
          {t("fog-all")}
        </Button>
        <Button icon="sun" isDisabled={!table.hasFog} onPress={table.private ? lift : () => setAsking(true)}>
          {t("fog-none")}
        </Button>
      </div>
      {isAsking && (
        <Confirm
          title={t("fog-none-title")}
          warning={t("fog-none-warning")}
          icon="sun"
          yes={t("fog-none")}
          onConfirm={lift}
          onClose={() => setAsking(false)}
        />
      )}
    </Part>
  );
}

function Areas({ editor }: { editor: EditorView }) {
  const mayEdit = editor.tools.includes("area");
  const t = useText();
  const { request } = useClient();
  const { few, more } = useFew(useView("areas"), AREAS_AT_A_TIME);

  function edit(area: number) {
    request({ type: "useTool", tool: "area" });
    request({ type: "selectArea", area });
  }

  return (
    <Part title={t("areas")}>
      {few.length === 0 && <p className="note">{t("areas-none", { tool: mayEdit ? "area" : "none" })}</p>}
      <ul>
        {few.map(({ place: area, name, rect }) => (
          <li key={area} className="row entry" data-current={area === editor.selectedArea}>
            <AriaButton
              className="bare row grow focusable"
              onPress={() =>
                request({ type: "centreOn", x: rect.x + (rect.width >> 1), y: rect.y + (rect.height >> 1) })
              }
            >
              <Icon name="signpost" />
              <UserText>{name}</UserText>
            </AriaButton>
            {mayEdit && (
              <IconButton variant="quiet" icon="quill" label={t("edit-named", { name })} onPress={() => edit(area)} />
            )}
          </li>
        ))}
      </ul>
      {more}
    </Part>
  );
}
