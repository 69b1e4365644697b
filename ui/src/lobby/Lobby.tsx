// Where a match is arranged: who plays, on what, by which rules, and whether all are ready.

import type { GameView, LobbyView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { OpenSwitch } from "../entry/OpenSwitch";
import { useText } from "../i18n/localization";
import { useNameList } from "../i18n/useNameList";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Part } from "../kit/Part";
import { Toggle } from "../kit/Toggle";
import { UserText } from "../kit/UserText";
import { MapPart } from "./MapPart";
import { Slots } from "./Slots";
import { Terms } from "./Terms";

interface LobbyProps {
  game: GameView;
  onOpen: (dialog: "invite" | "players") => void;
}

export function Lobby({ game, onOpen }: LobbyProps) {
  const t = useText();
  const list = useNameList();
  const { request } = useClient();
  const lobby = useView("lobby");
  if (!lobby) return null;
  const isUnnamed = game.roster.some(({ name }) => name === game.name);
  const spectators = game.roster.filter(({ id }) => lobby.spectators.includes(id)).map(({ name }) => name);

  return (
    <section className="chart sheet lobby" aria-label={t("lobby")} data-keeps-keys>
      <div className="row sheet-head">
        <Icon name="swords" />
        <h1 className="heading grow">
          <UserText>{isUnnamed ? t("match-of", { name: game.name }) : game.name}</UserText>
        </h1>
        <Button icon="letter" onPress={() => onOpen("invite")}>
          {t("invite-friends")}
        </Button>
      </div>
      <div className="sheet-body">
        <div className="stack">
          <Slots lobby={lobby} />
          <Part title={t("spectators")} level={2}>
            <div className="row">
              <p className="note grow spectator-names">
                {spectators.length > 0 ? list(spectators) : t("spectators-none")}
              </p>
              {lobby.slot !== null && (
                <Button icon="eye" onPress={() => request({ type: "stand" })}>
                  {t("spectate")}
                </Button>
              )}
              {game.roster.length > 1 && (
                <Button icon="crew" onPress={() => onOpen("players")}>
                  {t("players")}
                </Button>
              )}
            </div>
            {game.hosting && <OpenSwitch open={game.open} />}
          </Part>
        </div>
        <div className="stack">
          <MapPart lobby={lobby} />
          <Terms lobby={lobby} />
        </div>
      </div>
      <Readiness {...lobby} />
    </section>
  );
}

function Readiness({ stage, countdown, slots, slot, mayArrange, mayStart, obstacle }: LobbyView) {
  const t = useText();
  const list = useNameList();
  const { request } = useClient();
  const own = slots[slot ?? -1];
  const isStarting = stage === "starting";
  // Whoever starts the match need not say that they are ready.
  const awaited = slots
    .filter((other) => !other.ready && !(mayArrange && other === own))
    .flatMap(({ holder }) => (holder.type === "player" ? holder.name : []));

  return (
    <div className="sheet-foot">
      <div className="grow" role="status">
        {isStarting ? (
          <p className="heading">{t("starting-in", { seconds: countdown ?? 0 })}</p>
        ) : obstacle === null ? (
          <p className="note">
            {mayStart ? t("may-start") : t("waiting-for", { count: awaited.length, names: list(awaited) })}
          </p>
        ) : (
          <p className="problem sentence">{obstacle}</p>
        )}
      </div>
      {own && (
        <Toggle
          icon="check"
          label={t("ready")}
          worded
          isSelected={own.ready}
          onChange={(ready) => request({ type: "setReady", ready })}
        />
      )}
      {mayArrange && (
        <Button
          variant={isStarting ? "plain" : "primary"}
          icon={isStarting ? "close" : "swords"}
          isDisabled={!isStarting && !mayStart}
          onPress={() => request({ type: isStarting ? "backToLobby" : "startMatch" })}
        >
          {isStarting ? t("cancel") : t("start-match")}
        </Button>
      )}
    </div>
  );
}
