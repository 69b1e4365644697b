// Which hub lists a game, and whether it takes a key.

import type { NearbyGame } from "../api/generated";
import { useText } from "../i18n/localization";

export function Whence({ game }: { game: NearbyGame }) {
  const t = useText();
  if (game.hub === null) return null;
  const hub = game.hub.replace(/:\d+$/, "");
  return <span className="note user-text">{game.private ? t("game-private-on", { hub }) : t("game-on", { hub })}</span>;
}
