// The keys and gestures of a table, as far as this player may use them.

import type { EditorView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Dialog } from "../kit/Dialog";
import { ActionRow, Group, Row, type RowProps } from "../play/HelpRows";
import { TOOL_ICONS } from "../tools/kinds";
import { useBoardKeySets, type BoardControlName } from "./keys";

export function TableHelp({ editor: { tools, role }, onClose }: { editor: EditorView; onClose: () => void }) {
  const t = useText();
  // An island's builder has the same tools, but no pieces, dice or panels.
  const isAtTable = useView("table") !== null;
  const action = (name: BoardControlName) => <BoardRow name={t("board-action", { action: name })} controls={[name]} />;

  return (
    <Dialog title={t("controls")} onClose={onClose} wide>
      <div className="help table-help">
        <div className="stack">
          <Group icon="spyglass" title={t("help-view")}>
            <BoardRow name={t("help-pan")} controls={["grab"]} also={t("help-pan-mouse")} touch={t("help-pan-touch")} />
            <BoardRow
              name={t("help-zoom")}
              controls={["zoomIn", "zoomOut"]}
              also={t("help-or-wheel")}
              touch={t("help-touch-pinch")}
            />
            <BoardRow name={t("slice")} controls={["sliceUp", "sliceDown"]} touch={t("help-touch-view")} />
            {action("sliceOff")}
            {action("fit")}
            {action("findMe")}
            <BoardRow name={t("grid")} controls={["toggleGrid"]} touch={t("help-touch-view")} />
            {role === "gameMaster" && <BoardRow name={t("view-as-player")} controls={["toggleViewAsPlayer"]} />}
          </Group>
          {isAtTable && (
            <Group icon="dice" title={t("help-table")}>
              <BoardRow
                name={t("help-walk")}
                controls={["move"]}
                also={t("help-or-click")}
                touch={t("help-touch-walk")}
              />
              <Row name={t("help-move-piece")} also={t("help-drag")} touch={t("help-drag")} />
              {action("nextPiece")}
              <BoardRow
                name={t("tool", { tool: "ping" })}
                controls={["point"]}
                also={t("help-and-click")}
                touch={t("help-hold")}
              />
              <ActionRow name={t("chat")} actions={["page.chat"]} touch={t("help-touch-chat")} />
              {(["roll", "secret", "whisper"] as const).map((command) => {
                const example = t("help-command-example", { command });
                return <Row key={command} name={t("help-command", { command })} also={example} touch={example} />;
              })}
            </Group>
          )}
        </div>
        <Group icon="hammer" title={t("tools")}>
          {tools.map((tool) => (
            <BoardRow
              key={tool}
              icon={TOOL_ICONS[tool]}
              name={t("tool", { tool })}
              controls={[tool]}
              touch={t("tool-about", { tool })}
            />
          ))}
        </Group>
        <div className="stack desktop-only">
          {tools.includes("brush") && (
            <Group icon="brush" title={t("help-editing")}>
              {action("undo")}
              {action("redo")}
              <BoardRow name={t("brush-size")} controls={["smallerBrush", "largerBrush"]} />
              <BoardRow name={t("stack")} controls={["toggleStack"]} />
              <BoardRow name={t("help-straight")} controls={["faster"]} />
              <Row name={t("tool-about", { tool: "pick" })} also={t("help-right-click")} />
              {action("rotate")}
              {action("selectAll")}
              <BoardRow name={t("help-clipboard")} controls={["cut", "copy", "paste"]} />
              {action("delete")}
              {action("cancel")}
              <ActionRow name={t("palette-search")} actions={["page.search"]} />
            </Group>
          )}
          <Group icon="select" title={t("help-no-mouse")}>
            <BoardRow name={t("help-cursor")} controls={["cursor"]} />
            <BoardRow name={t("help-press")} controls={["press"]} />
            <Row name={t("help-controls")} keySets={[["Tab"]]} />
            <ActionRow
              name={t("panels")}
              actions={(isAtTable ? ["tiles", "pieces", "turns", "dice", "notes", "table"] : ["tiles"]).map(
                (panel) => `page.${panel}`,
              )}
            />
            {role === "gameMaster" && <ActionRow name={t("boards")} actions={["page.boards"]} />}
          </Group>
        </div>
      </div>
    </Dialog>
  );
}

function BoardRow({ controls, ...row }: RowProps & { controls: BoardControlName[] }) {
  return <Row {...row} keySets={useBoardKeySets(controls)} />;
}
