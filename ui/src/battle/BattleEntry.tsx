// Battle's ways in, on the title screen.

import type { Request } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Menu } from "../kit/Menu";
import { Part } from "../kit/Part";
import { SKILLS } from "./skills";

interface BattleEntryProps {
  onStart: (request: Request) => void;
  onReplays: () => void;
}

export function BattleEntry({ onStart, onReplays }: BattleEntryProps) {
  const t = useText();
  const canHost = useView("capabilities").host;
  return (
    <Part title={t("mode", { mode: "battle" })} level={2}>
      <div className="tall-buttons battle-ways">
        <Menu
          trigger={<Button icon="swords">{t("quick-match")}</Button>}
          title={t("quick-match-against")}
          entries={SKILLS.map((skill) => ({
            id: skill,
            icon: "robot",
            label: t("bot", { skill }),
            onAction: () => onStart({ type: "quickMatch", skill }),
          }))}
        />
        <Button icon="flag" onPress={() => onStart({ type: "newBattle", name: "", open: false })}>
          {canHost ? t("host-match") : t("custom-match")}
        </Button>
        <Button icon="book" onPress={() => onStart({ type: "startLesson" })}>
          {t("lesson")}
        </Button>
        <Button icon="film" onPress={onReplays}>
          {t("replays")}
        </Button>
      </div>
    </Part>
  );
}
