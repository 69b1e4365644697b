// The menu of a voyage or a table.

import type { GameView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { useGameTitle } from "../i18n/useGameTitle";
import { Button } from "../kit/Button";
import { GameMenu, type CommonDialog } from "./GameMenu";
import { PlaceLink } from "./PlaceLink";

interface PlayMenuProps {
  game: GameView;
  onClose: () => void;
  onOpen: (dialog: CommonDialog | "export" | "cut") => void;
}

export function PlayMenu({ game, onClose, onOpen }: PlayMenuProps) {
  const t = useText();
  const { placeLink } = useClient();
  const title = useGameTitle(game.name);
  const others = game.roster.filter(({ you }) => !you).length;
  const isTable = game.mode === "tabletop";
  const foot = (
    <>
      <p>{isTable ? t("leave-table-note", { others }) : t("leave-note", { others })}</p>
      <p className="verbatim">{isTable ? game.name : t("game-and-seed", { name: title, seed: game.seed })}</p>
    </>
  );

  return (
    <GameMenu leave={t("leave")} {...{ foot, onClose, onOpen }}>
      {isTable ? (
        <Button icon="export" onPress={() => onOpen("export")}>
          {t("export")}
        </Button>
      ) : (
        <>
          <Button icon="pawn" onPress={() => onOpen("cut")}>
            {t("cut")}
          </Button>
          {placeLink && <PlaceLink link={placeLink} />}
        </>
      )}
    </GameMenu>
  );
}
