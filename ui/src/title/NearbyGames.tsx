// The games open on this network, looked for while the list is on screen.

import { useEffect, useId } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { NearbyGame } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { HubsButton } from "../hubs/HubsButton";
import { useGameKey } from "../hubs/useGameKey";
import { Whence } from "../hubs/Whence";
import { useText } from "../i18n/localization";
import { useNameList } from "../i18n/useNameList";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Vignette } from "../kit/Sprite";
import { UserText } from "../kit/UserText";
import { PlayedWithButton } from "./PlayedWith";

interface NearbyGamesProps {
  onJoin: (invite: string) => void;
  onWatch: (invite: string) => void;
  onOpen: (dialog: "join" | "tips" | "playedWith") => void;
}

export function NearbyGames({ onJoin, onWatch, onOpen }: NearbyGamesProps) {
  const t = useText();
  const { request } = useClient();
  const games = useView("nearby");
  const { localNetworkRefused } = useView("system");
  const heading = useId();
  const { unlock, keyDialog } = useGameKey();

  useEffect(() => {
    request({ type: "setBrowsing", browsing: true });
    return () => {
      request({ type: "setBrowsing", browsing: false });
    };
  }, [request]);

  return (
    <section className="iron bracketed stack nearby" aria-labelledby={heading}>
      <h2 id={heading} className="row heading">
        <Icon name="spyglass" />
        {t("nearby")}
      </h2>
      <div className="nearby-games" aria-live="polite">
        {games.length === 0 && localNetworkRefused ? (
          <p className="problem">{t("nearby-refused")}</p>
        ) : games.length === 0 ? (
          <p className="note">{t("nearby-empty")}</p>
        ) : (
          <ul className="stack">
            {games.map((game) => (
              <li key={game.id} className="nearby-game">
                <GameRow game={game} onJoin={unlock(game, onJoin)} />
                {game.mode === "battle" && game.compatibility === "compatible" && (
                  <Button
                    className="captioned"
                    icon="eye"
                    aria-label={t("watch-game", { name: game.name })}
                    onPress={() => unlock(game, onWatch)(game.invite)}
                  >
                    {t("watch")}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </div>
      <div className="row nearby-buttons">
        <Button icon="letter" onPress={() => onOpen("join")}>
          {t("join-by-invite")}
        </Button>
        {games.length === 0 && (
          <Button icon="help" onPress={() => onOpen("tips")}>
            {t("tips")}
          </Button>
        )}
      </div>
      <HubsButton />
      {keyDialog}
      <PlayedWithButton onPress={() => onOpen("playedWith")} />
    </section>
  );
}

function GameRow({ game, onJoin }: { game: NearbyGame; onJoin: (invite: string) => void }) {
  const t = useText();
  const list = useNameList();
  const crew = { count: game.players.length, names: list(game.players) };
  const obstacle = {
    compatible: null,
    youMustUpdate: t("nearby-you-must-update"),
    hostMustUpdate: t("nearby-host-must-update"),
  }[game.compatibility];

  return (
    <AriaButton
      className="button game-row"
      isDisabled={obstacle !== null}
      onPress={() => {
        onJoin(game.invite);
      }}
    >
      <Vignette of={game.mode === "tabletop" ? "table" : game.mode === "battle" ? "battle" : "ship"} />
      <span className="grow">
        <UserText>{game.name}</UserText>
        <span className="label user-text">{t("mode", { mode: game.mode })}</span>
        {obstacle ? (
          <span className="problem">{obstacle}</span>
        ) : (
          <span className="note user-text">
            {game.mode === "tabletop"
              ? t("nearby-seated", crew)
              : game.mode === "battle"
                ? t("nearby-fighting", crew)
                : t("nearby-players", crew)}
          </span>
        )}
        <Whence game={game} />
      </span>
      {!obstacle && <span className="heading">{t("join")}</span>}
    </AriaButton>
  );
}
