// Everyone in a battle: those who play, and those who watch.

import type { GameView } from "../api/generated";
import { useView } from "../api/hooks";
import { Crewmate } from "../crew/Crewmate";
import { useText } from "../i18n/localization";
import { Dialog } from "../kit/Dialog";
import { Part } from "../kit/Part";

export function PlayersDialog({ game, onClose }: { game: GameView; onClose: () => void }) {
  const t = useText();
  const spectators = useView("lobby")?.spectators ?? [];
  const groups = [
    { title: t("players"), members: game.roster.filter(({ id }) => !spectators.includes(id)) },
    { title: t("spectators"), members: game.roster.filter(({ id }) => spectators.includes(id)) },
  ].filter(({ members }) => members.length > 0);

  return (
    <Dialog title={t("players")} onClose={onClose}>
      {groups.map(({ title, members }) => (
        <Part key={title} title={title}>
          <ul className="iron battle-roster">
            {members.map((player) => (
              <Crewmate key={player.id} player={player} way={null} />
            ))}
          </ul>
        </Part>
      ))}
    </Dialog>
  );
}
