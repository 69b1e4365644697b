// A battle, whether it is hosted, a replay or the lesson: its lobby, its HUD and its result.

import { useEffect, useState } from "react";
import { useClient, useView } from "../api/hooks";
import { Chat } from "../chat/Chat";
import { GameSettingsDialog } from "../entry/GameSettingsDialog";
import { InviteDialog } from "../entry/InviteDialog";
import { watchActivity } from "../input/activity";
import { useShortcut } from "../input/useShortcut";
import { WorldInput } from "../input/WorldInput";
import { KeysDialog } from "../keys/KeysDialog";
import { Lobby } from "../lobby/Lobby";
import { UnitsDialog } from "../lobby/UnitCard";
import { Toasts } from "../notices/Toasts";
import { PictureMode } from "../picture/PictureMode";
import { useExport } from "../picture/useExport";
import { HudTools } from "../play/HudTools";
import { News } from "../play/News";
import { PlaybackBar } from "../replays/PlaybackBar";
import { Announcements } from "./Announcements";
import { BattleHelp } from "./BattleHelp";
import { BattleMenu, type BattleDialog } from "./BattleMenu";
import { Controls } from "./Controls";
import { LessonCard } from "./LessonCard";
import { Minimap } from "./Minimap";
import { PlayersDialog } from "./PlayersDialog";
import { Result } from "./Result";
import { Armies, Scoreboard } from "./Scoreboard";

export function BattleScreen() {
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
          <HudTools enabled={!overlay} onOpen={setOverlay} />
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
      {game && overlay === "settings" && <GameSettingsDialog game={game} onClose={close} />}
    </main>
  );
}
