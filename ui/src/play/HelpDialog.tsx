// The controls, for the kind of input in use.

import type { ReactNode } from "react";
import { useText } from "../i18n/localization";
import { GAME_KEYS, PAGE_KEYS } from "../input/bindings";
import { Keycaps } from "../input/Keycap";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";

interface Control {
  name: string;
  keys: readonly string[];
  /** What else does it: with a mouse and keyboard, and by touch. */
  also?: string;
  touch?: string;
}

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const button = t("help-touch-button");

  return (
    <Dialog title={t("controls")} onClose={onClose} wide>
      <div className="help">
        <Group icon="crew" title={t("help-ashore")}>
          <Row name={t("help-walk")} keys={GAME_KEYS.move} also={t("help-or-click")} touch={t("help-touch-move")} />
          <Row name={t("help-run")} keys={GAME_KEYS.run} />
          <Row name={t("help-board")} keys={GAME_KEYS.interact} touch={button} />
        </Group>
        <Group icon="wheel" title={t("help-aboard")}>
          <Row name={t("help-sail")} keys={GAME_KEYS.move} also={t("help-or-click")} touch={t("help-touch-move")} />
          <Row name={t("help-broadsides")} keys={[...GAME_KEYS.firePort, ...GAME_KEYS.fireStarboard]} touch={button} />
          <Row name={t("help-fire")} keys={GAME_KEYS.fire} />
          <Row name={t("help-land")} keys={GAME_KEYS.interact} touch={button} />
        </Group>
        <Group icon="spyglass" title={t("help-view")}>
          <Row
            name={t("help-zoom")}
            keys={[...GAME_KEYS.zoomIn, ...GAME_KEYS.zoomOut]}
            also={t("help-or-wheel")}
            touch={t("help-touch-pinch")}
          />
          <Row name={t("picture")} keys={PAGE_KEYS.picture} touch={t("help-touch-camera")} />
          <Row name={t("full-screen")} keys={PAGE_KEYS.fullscreen} />
          <Row name={t("menu")} keys={PAGE_KEYS.menu} />
        </Group>
        <Group icon="letter" title={t("help-together")}>
          <li className="note">{t("help-together-text")}</li>
        </Group>
      </div>
    </Dialog>
  );
}

function Group({ icon, title, children }: { icon: IconName; title: string; children: ReactNode }) {
  return (
    <div>
      <h3 className="row label">
        <Icon name={icon} />
        {title}
      </h3>
      <ul>{children}</ul>
    </div>
  );
}

function Row({ name, keys, also, touch }: Control) {
  return (
    <li className={touch ? "row" : "row desktop-only"}>
      <span className="grow">{name}</span>
      <span className="row note desktop-only">
        <Keycaps codes={keys} />
        {also}
      </span>
      {touch && <span className="note touch-only">{touch}</span>}
    </li>
  );
}
