// A battle, whether it is hosted, a replay or the lesson: its lobby, its HUD and its result.

import { useEffect, useState } from "react";
import { useClient, useView } from "../api/hooks";
import { Chat } from "../chat/Chat";
import { InviteDialog } from "../entry/InviteDialog";
import { SettingsDialog } from "../entry/SettingsDialog";
import { useText } from "../i18n/localization";
import { watchActivity } from "../input/activity";
import { useShortcut } from "../input/useShortcut";
import { WorldInput } from "../input/WorldInput";
import { KeysDialog } from "../keys/KeysDialog";
import { Lobby } from "../lobby/Lobby";
import { UnitsDialog } from "../lobby/UnitCard";
import { Toasts } from "../notices/Toasts";
import { PictureMode } from "../picture/PictureMode";
import { useExport } from "../picture/useExport";
import { News } from "../play/News";
import { Tool } from "../play/Tool";
import { PlaybackBar } from "../replays/PlaybackBar";
import { BattleHelp } from "./BattleHelp";
import { BattleMenu, PlayersDialog, type BattleDialog } from "./BattleMenu";
import { Controls } from "./Controls";
import { Announcements } from "./Announcements";
import { LessonCard } from "./LessonCard";
import { Minimap } from "./Minimap";
import { Result } from "./Result";
import { Armies, Scoreboard } from "./Scoreboard";

export function BattleScreen() {
  const t = useText();
  const { request } = useClient();
  const game = useView("game");
  const stage = useView("lobby")?.stage;
  const isOver = useView("result") !== null;
  const isLesson = useView("screen") === "lesson";
  const picture = useExport();
  const [overlay, setOverlay] = useState<BattleDialog | "menu" | null>(null);
  const close = () => setOverlay(null);
  const isGathering = stage === "gathering" || stage === "starting";
  const isHosted = game !== null;

  useEffect(() => (isHosted ? watchActivity(() => request({ type: "activity" })) : undefined), [isHosted, request]);

  useShortcut("page.pause", () => request({ type: "setPaused", paused: !game?.paused }), game?.mayPause === true);

  // A deputy can lose their rights with the settings open.
  if (overlay === "settings" && !game?.mayGovern) close();
  const tools = [
    ["menu", "menu", t("menu")],
    ["picture", "camera", t("picture")],
    ["help", "help", t("controls")],
  ] as const;

  return (
    <main>
      {overlay === null && <WorldInput hovers />}
      <div
        className="hud"
        hidden={overlay === "picture"}
        data-mode="battle"
        data-stage={isGathering ? "lobby" : isOver ? "result" : "match"}
        data-paused={game?.paused}
      >
        <div className="hud-top">
          {!isGathering && !isLesson && (
            <>
              <Scoreboard />
              <Armies />
            </>
          )}
          {isLesson && <LessonCard />}
          {overlay !== "picture" &&
            (game ? (
              <News game={game} isSavingPicture={picture.isSaving}>
                <Announcements />
              </News>
            ) : (
              <div className="news" data-react-aria-top-layer>
                <Toasts />
                <Announcements />
              </div>
            ))}
          <div className="hud-tools">
            {tools.map(([name, icon, label]) => (
              <Tool key={name} {...{ name, icon, label }} enabled={!overlay} onOpen={() => setOverlay(name)} />
            ))}
          </div>
        </div>
        {isGathering && game && <Lobby game={game} onOpen={setOverlay} />}
        {isOver && <Result />}
        {!isGathering && !isOver && (
          <>
            <Controls />
            <Minimap isShown={overlay === null} />
          </>
        )}
        <PlaybackBar enabled={!overlay} />
        {game && <Chat roster={game.roster} mayWhisper enabled={!overlay} />}
      </div>
      {overlay === "menu" && <BattleMenu onClose={close} onOpen={setOverlay} />}
      {overlay === "help" && <BattleHelp onClose={close} onOpen={setOverlay} />}
      {overlay === "keys" && <KeysDialog first="battle" onClose={close} />}
      {overlay === "units" && <UnitsDialog onClose={close} />}
      {overlay === "picture" && <PictureMode onSave={picture.save} onClose={close} />}
      {game && overlay === "players" && <PlayersDialog game={game} onClose={close} />}
      {game && overlay === "invite" && <InviteDialog game={game} onClose={close} />}
      {game && overlay === "settings" && <SettingsDialog game={game} onClose={close} />}
    </main>
  );
}
