// The controls as they are bound, for the kind of input in use.

import type { Control } from "../api/generated";
import { PadLayout } from "../gamepad/Prompts";
import { useText } from "../i18n/localization";
import { MOVES, useKeySets } from "../input/bindings";
import { usePad } from "../input/device";
import { Dialog } from "../kit/Dialog";
import { ActionRow, Group, Row, type RowProps } from "./HelpRows";

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const hasPad = usePad();
  const button = t("help-touch-button");
  const move = { controls: MOVES, also: t("help-or-click"), touch: t("help-touch-move") };

  return (
    <Dialog title={t("controls")} onClose={onClose} wide>
      <div className="help">
        {hasPad && <PadLayout />}
        <Group icon="island" title={t("help-ashore")}>
          <GameRow name={t("help-walk")} {...move} />
          <GameRow name={t("help-run")} controls={["run"]} />
          <GameRow name={t("help-board")} controls={["boardOrLand"]} touch={button} />
          <GameRow name={t("help-dig")} controls={["interact"]} touch={button} />
        </Group>
        <Group icon="wheel" title={t("help-aboard")}>
          <GameRow name={t("help-sail")} {...move} />
          <GameRow name={t("help-broadsides")} controls={["firePort", "fireStarboard"]} touch={button} />
          <GameRow
            name={t("help-fire")}
            controls={["fire"]}
            also={t("help-or-click-foe")}
            touch={t("help-touch-foe")}
          />
          <GameRow name={t("help-land")} controls={["boardOrLand"]} touch={button} />
        </Group>
        <Group icon="compass" title={t("help-voyage")}>
          <ActionRow name={t("sea-chart")} actions={["page.chart"]} touch={t("help-touch-side")} />
          <ActionRow name={t("journal")} actions={["page.journal"]} touch={t("help-touch-side")} />
          <ActionRow name={t("help-island")} actions={["page.build"]} touch={t("help-touch-side")} />
          <GameRow name={t("help-join-crew")} controls={["interact"]} touch={button} />
        </Group>
        <Group icon="spyglass" title={t("help-view")}>
          <GameRow
            name={t("help-zoom")}
            controls={["zoomIn", "zoomOut"]}
            also={t("help-or-wheel")}
            touch={t("help-touch-pinch")}
          />
          <ActionRow name={t("picture")} actions={["page.picture"]} touch={t("help-touch-menu")} />
          <ActionRow name={t("full-screen")} actions={["page.fullscreen"]} />
          <ActionRow name={t("menu")} actions={["page.menu"]} />
        </Group>
        <Group icon="crew" title={t("help-together")}>
          <ActionRow name={t("chat")} actions={["page.chat"]} touch={t("help-touch-chat")} />
          <Row name={t("help-channel")} keySets={[["ArrowUp", "ArrowDown"]]} />
          <ActionRow name={t("help-knock")} actions={["page.admit", "page.decline"]} />
          <li className="row note">{t("help-together-text")}</li>
        </Group>
      </div>
    </Dialog>
  );
}

function GameRow({ controls, ...row }: RowProps & { controls: readonly Control[] }) {
  return <Row {...row} keySets={useKeySets(controls)} />;
}
