// The keys and gestures of a battle, as far as this player may use them.

import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { actionName } from "../keys/names";
import { ActionRow, Group, Row } from "../play/HelpRows";
import { ORDER_ICONS } from "./Commands";

interface BattleHelpProps {
  onClose: () => void;
  onOpen: (dialog: "keys" | "units") => void;
}

const SCROLLING = ["up", "left", "down", "right"].map((way) => `battle.scroll-${way}`);
const FORMATIONS = ["line", "box", "spread", "split"].map((formation) => `battle.${formation}`);

export function BattleHelp({ onClose, onOpen }: BattleHelpProps) {
  const t = useText();
  const isReplay = useView("playback") !== null;
  const gesture = (what: string) => ({
    name: t("gesture", { what }),
    also: t("gesture-mouse", { what }),
    touch: t("gesture-touch", { what }),
  });
  const key = (action: string) => <ActionRow key={action} name={actionName(t, action)} actions={[action]} />;

  return (
    <Dialog title={t("controls")} onClose={onClose} wide>
      <div className="help">
        <div className="stack">
          {isReplay ? (
            <div className="desktop-only">
              <Group icon="film" title={t("replays")}>
                {["pause", "slower", "faster", "back", "forward"].map((name) => key(`replay.${name}`))}
              </Group>
            </div>
          ) : (
            <Group icon="select" title={t("help-selecting")}>
              <Row {...gesture("select")} />
              <Row {...gesture("kind")} />
              <ActionRow {...gesture("add")} actions={["battle.queue"]} />
              {["select-army", "next-kind", "cancel"].map((name) => key(`battle.${name}`))}
              <ActionRow {...gesture("assign")} actions={["battle.assign-1"]} />
              <ActionRow {...gesture("recall")} actions={["battle.recall-1"]} />
            </Group>
          )}
          <Group icon="spyglass" title={t("help-view")}>
            <ActionRow {...gesture("scroll")} actions={SCROLLING} />
            <ActionRow
              name={t("help-zoom")}
              actions={["battle.zoom-in", "battle.zoom-out"]}
              also={t("help-or-wheel")}
              touch={t("help-touch-pinch")}
            />
            <Row {...gesture("minimap")} />
            {!isReplay && key("battle.centre")}
            {key("battle.fit")}
            {!isReplay && key("page.pause")}
          </Group>
        </div>
        {!isReplay && (
          <div className="stack">
            <Group icon="swords" title={t("orders")}>
              <Row {...gesture("order")} />
              <Row {...gesture("face")} />
              <ActionRow {...gesture("queue")} actions={["battle.queue"]} />
              {Object.entries(ORDER_ICONS).map(([order, icon]) => (
                <ActionRow
                  key={order}
                  icon={icon}
                  name={actionName(t, `battle.${order}`)}
                  actions={[`battle.${order}`]}
                  touch={t("order-about", { order })}
                />
              ))}
              <ActionRow name={t("formations")} actions={FORMATIONS} />
            </Group>
            <div className="desktop-only">
              <Group icon="keyboard" title={t("help-no-mouse")}>
                {["cursor", "press", "order"].map((name) => key(`battle.${name}`))}
              </Group>
            </div>
          </div>
        )}
      </div>
      <div className="button-pairs">
        <Button icon="swords" onPress={() => onOpen("units")}>
          {t("units")}
        </Button>
        <Button icon="keyboard" onPress={() => onOpen("keys")}>
          {t("keys-change")}
        </Button>
      </div>
    </Dialog>
  );
}
