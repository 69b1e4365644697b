// The HUD round the edges of the world, and the dialogs that open over it.

import { useEffect, useState } from "react";
import { useClient, useView } from "../api/hooks";
import { BoardsDialog } from "../campaign/BoardsDialog";
import { CutDialog } from "../campaign/CutDialog";
import { ChartDialog } from "../chart/ChartDialog";
import { Chat } from "../chat/Chat";
import { CrewPanel } from "../crew/CrewPanel";
import { GameSettingsDialog } from "../entry/GameSettingsDialog";
import { InviteDialog } from "../entry/InviteDialog";
import { ExportDialog } from "../files/ExportDialog";
import { HarbourDialog } from "../harbour/HarbourDialog";
import { useText } from "../i18n/localization";
import { watchActivity } from "../input/activity";
import { useShortcut } from "../input/useShortcut";
import { WorldInput } from "../input/WorldInput";
import { KeysDialog } from "../keys/KeysDialog";
import { Button, IconButton } from "../kit/Button";
import { PictureMode } from "../picture/PictureMode";
import { useExport } from "../picture/useExport";
import { TableControls } from "../table/TableControls";
import { TableHelp } from "../table/TableHelp";
import { TableNews } from "../table/TableNews";
import { BuildControls } from "../voyage/BuildControls";
import { IslandDialog } from "../voyage/IslandDialog";
import { JournalDialog } from "../voyage/JournalDialog";
import { Pointers } from "../voyage/Pointers";
import { Tidings } from "../voyage/Tidings";
import { VoyageControls, type VoyageDialogName } from "../voyage/VoyageControls";
import { HelpDialog } from "./HelpDialog";
import { HudTools, type ToolName } from "./HudTools";
import { News } from "./News";
import { PlayMenu } from "./PlayMenu";

type Overlay = ToolName | VoyageDialogName | "invite" | "settings" | "boards" | "cut" | "export" | "keys";

export function PlayScreen() {
  const t = useText();
  const { request } = useClient();
  const game = useView("game");
  const table = useView("table");
  const editor = useView("editor");
  const voyage = useView("voyage");
  const harbour = useView("harbour");
  const isGunner = useView("hud")?.gunner === true;
  const picture = useExport();
  const [chosen, setOverlay] = useState<Overlay | null>(null);
  const overlay = chosen ?? (harbour?.open ? "harbour" : null);
  const show = (next: Overlay | null) => () => {
    setOverlay(next);
  };
  const close = show(null);

  useShortcut("page.boards", show("boards"), !overlay && table?.gameMaster === true);
  useEffect(() => watchActivity(() => request({ type: "activity" })), [request]);

  if (!game) return null;
  // A deputy can lose their rights with the settings open.
  if (overlay === "settings" && !game.mayGovern) close();
  if (overlay === "cut" && table) close();
  if (overlay === "island" && !voyage?.claim && !voyage?.plot) close();
  const isBuilding = editor !== null && table === null;
  const atTable = table && editor && { table, editor };

  return (
    <main>
      {overlay === null && <WorldInput hovers={editor !== null || isGunner} />}
      <div
        className="hud"
        hidden={overlay === "picture"}
        data-layout={editor ? "table" : "voyage"}
        data-paused={game.paused}
      >
        {voyage && !editor && <Pointers roster={game.roster} />}
        <div className="hud-top">
          {overlay !== "picture" && (
            <News game={game} isSavingPicture={picture.isSaving}>
              {atTable && <TableNews {...atTable} />}
              {voyage && <Tidings />}
            </News>
          )}
          {table?.gameMaster && (
            <Button icon="chart" className="boards-button" aria-label={t("boards")} onPress={show("boards")}>
              <span>{t("boards")}</span>
            </Button>
          )}
          <CrewPanel game={game} onInvite={show("invite")} />
          <HudTools enabled={!overlay} isMenuKeyTaken={isBuilding} onOpen={setOverlay}>
            {voyage && !editor && <IconButton icon="pawn" label={t("cut")} onPress={show("cut")} />}
          </HudTools>
        </div>
        <Chat roster={game.roster} mayWhisper={table !== null} enabled={!overlay} />
        {atTable && <TableControls {...atTable} enabled={!overlay} />}
        {isBuilding && <BuildControls editor={editor} enabled={!overlay} />}
        {voyage && !editor && <VoyageControls game={game} voyage={voyage} enabled={!overlay} onOpen={setOverlay} />}
      </div>
      {overlay === "menu" && <PlayMenu game={game} onClose={close} onOpen={setOverlay} />}
      {overlay === "invite" && <InviteDialog game={game} onClose={close} />}
      {overlay === "settings" && <GameSettingsDialog game={game} onClose={close} />}
      {overlay === "help" && (editor ? <TableHelp editor={editor} onClose={close} /> : <HelpDialog onClose={close} />)}
      {overlay === "keys" && <KeysDialog first={editor ? "board" : "explore"} onClose={close} />}
      {overlay === "boards" && <BoardsDialog onClose={close} />}
      {overlay === "cut" && <CutDialog onClose={close} />}
      {overlay === "export" && table && (
        <ExportDialog key={table.board} board={{ ...table, id: table.board }} onClose={close} />
      )}
      {overlay === "chart" && <ChartDialog onClose={close} />}
      {overlay === "journal" && voyage && <JournalDialog voyage={voyage} onClose={close} />}
      {overlay === "island" && voyage && <IslandDialog voyage={voyage} roster={game.roster} onClose={close} />}
      {overlay === "harbour" && voyage && harbour && <HarbourDialog {...{ harbour, voyage }} roster={game.roster} />}
      {overlay === "picture" && <PictureMode onSave={picture.save} onClose={close} />}
    </main>
  );
}
