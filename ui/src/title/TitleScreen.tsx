// The title screen, over the live sea: who you are, and the ways into a game.

import { useEffect, useEffectEvent, useState } from "react";
import type { Profile, Request } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import logo from "../art/logo.png";
import { BattleEntry } from "../battle/BattleEntry";
import { WithFriends } from "../browsers/WithFriends";
import { NewBoardDialog } from "../campaign/NewBoardDialog";
import { TabletopEntry } from "../campaign/TabletopEntry";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Form } from "../kit/Form";
import { Toasts } from "../notices/Toasts";
import { ReplaysDialog } from "../replays/ReplaysDialog";
import { SettingsButton } from "../settings/SettingsButton";
import { useHasFullScreen } from "../system/useHasFullScreen";
import { JoinDialog } from "./JoinDialog";
import { NearbyGames } from "./NearbyGames";
import { PlayedWithDialog } from "./PlayedWith";
import { ProfileDialog, ProfileFields, ProfileSummary } from "./Profile";
import { ProgressDialog } from "./ProgressDialog";
import { SavesDialog, SaveSummary } from "./Saves";
import { TipsDialog } from "./TipsDialog";
import { usePastedInvite } from "./usePastedInvite";
import { VoyageDialog } from "./VoyageDialog";

type DialogName = "profile" | "voyage" | "campaign" | "saves" | "join" | "tips" | "playedWith" | "replays";

export function TitleScreen() {
  const t = useText();
  const { request, toggleFullscreen, quit } = useClient();
  const screen = useView("screen");
  const profile = useView("profile");
  const [latest] = useView("saves");
  const suggestedName = useView("suggestedName");
  const invited = useView("invited");
  const can = useView("capabilities");
  const hasFullScreen = useHasFullScreen();
  const hasImport = useView("import") !== null;
  const [firstAvatar = ""] = useView("limits").avatars;
  const [edited, setEdited] = useState<Profile | null>(null);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const draft = edited ?? { name: suggestedName, avatar: firstAvatar };

  // Whichever way a new player leaves this screen, what they typed becomes their profile first.
  function introduce() {
    if (!profile) request({ type: "setProfile", ...draft });
  }

  function start(game: Request) {
    introduce();
    request(game);
  }

  const opener = (name: DialogName) => () => {
    introduce();
    setDialog(name);
  };

  function close() {
    setDialog(null);
  }

  function join(invite: string) {
    close();
    start({ type: "join", invite });
  }

  const introduceLater = useEffectEvent(introduce);
  useEffect(() => {
    if (hasImport) introduceLater();
  }, [hasImport]);

  usePastedInvite(join, screen === "title" && dialog !== "join");

  return (
    <main className="title">
      <h1 className="title-logo">
        <img src={logo} alt={t("app-name")} />
      </h1>
      <Toasts fields={dialog === "join" ? ["name", "seed", "invite"] : ["name", "seed"]} />

      <section className="chart title-card" aria-label={t("your-voyage")}>
        <Form
          onSubmit={() => {
            close();
            start(latest ? { type: "continue", save: latest.id } : { type: "newGame", name: "", seed: "" });
          }}
        >
          {profile ? (
            <ProfileSummary profile={profile} onEdit={opener("profile")} />
          ) : (
            <ProfileFields draft={draft} onChange={setEdited} />
          )}
          {latest && <SaveSummary save={latest} />}
          <Button type="submit" variant="primary" icon="ship">
            {invited ? t("follow-link") : latest ? t("continue") : t("set-sail")}
          </Button>
          {latest ? (
            <div className="button-pairs">
              <Button icon="plus" onPress={opener("voyage")}>
                {t("new-voyage")}
              </Button>
              <Button icon="chart" onPress={opener("saves")}>
                {t("saved-games")}
              </Button>
            </div>
          ) : (
            !invited && (
              <Button variant="quiet" icon="dice" className="title-seed" onPress={opener("voyage")}>
                {t("choose-world")}
              </Button>
            )
          )}
        </Form>
        {!invited && <TabletopEntry onNew={opener("campaign")} />}
        {!invited && <BattleEntry onStart={start} onReplays={opener("replays")} />}
      </section>

      {can.search ? (
        <NearbyGames
          onJoin={join}
          onWatch={(invite) => start({ type: "spectate", invite })}
          onOpen={(name) => opener(name)()}
        />
      ) : (
        !invited && <WithFriends onJoin={join} onUseInvite={opener("join")} />
      )}

      <div className="row title-tools">
        <SettingsButton isIconOnly />
        {hasFullScreen && <IconButton icon="frame" label={t("full-screen")} onPress={toggleFullscreen} />}
        {can.quit && <IconButton icon="door" label={t("quit")} onPress={quit} />}
      </div>

      {profile && dialog === "profile" && <ProfileDialog profile={profile} onClose={close} />}
      {profile && dialog === "voyage" && <VoyageDialog forSeed={!latest} onClose={close} />}
      {profile && dialog === "campaign" && <NewBoardDialog onClose={close} />}
      {profile && dialog === "saves" && <SavesDialog onClose={close} />}
      {profile && dialog === "join" && <JoinDialog onClose={close} />}
      {profile && dialog === "tips" && <TipsDialog onClose={close} onUseInvite={opener("join")} />}
      {dialog === "playedWith" && <PlayedWithDialog onClose={close} />}
      {profile && dialog === "replays" && <ReplaysDialog onClose={close} />}
      <ProgressDialog />
    </main>
  );
}
