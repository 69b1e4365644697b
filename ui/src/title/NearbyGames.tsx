// The games open on this network, looked for while the list is on screen.

import { useEffect, useId } from "react";
import { useListFormatter } from "react-aria";
import { Button as AriaButton } from "react-aria-components";
import type { NearbyGame } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Vignette } from "../kit/Sprite";
import { UserText } from "../kit/UserText";

interface NearbyGamesProps {
  onJoin: (invite: string) => void;
  onUseInvite: () => void;
}

export function NearbyGames({ onJoin, onUseInvite }: NearbyGamesProps) {
  const t = useText();
  const { request } = useClient();
  const games = useView("nearby");
  const heading = useId();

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
        {games.length === 0 ? (
          <p className="note">{t("nearby-empty")}</p>
        ) : (
          <ul className="stack">
            {games.map((game) => (
              <li key={game.id}>
                <GameRow game={game} onJoin={onJoin} />
              </li>
            ))}
          </ul>
        )}
      </div>
      <Button icon="letter" onPress={onUseInvite}>
        {t("join-by-invite")}
      </Button>
    </section>
  );
}

/** Keeps one name's text direction from reordering the names beside it. */
function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

function GameRow({ game, onJoin }: { game: NearbyGame; onJoin: (invite: string) => void }) {
  const t = useText();
  const list = useListFormatter({ type: "conjunction", style: "narrow" });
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
      <Vignette of="ship" />
      <span className="grow">
        <UserText>{game.name}</UserText>
        {obstacle ? (
          <span className="problem">{obstacle}</span>
        ) : (
          <span className="note user-text">
            {t("nearby-players", {
              count: game.players.length,
              names: list.format(game.players.map(isolate)),
            })}
          </span>
        )}
      </span>
      {!obstacle && <span className="heading">{t("join")}</span>}
    </AriaButton>
  );
}
