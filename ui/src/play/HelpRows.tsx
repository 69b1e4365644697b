// The parts of a help sheet. A row with no gesture is left out on a touch screen.

import { Fragment, type ReactNode } from "react";
import { useText } from "../i18n/localization";
import { keySets } from "../input/bindings";
import { Keycaps } from "../input/Keycap";
import { useKeys } from "../input/keymap";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";

export function Group({ icon, title, children }: { icon: IconName; title: string; children: ReactNode }) {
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

export interface RowProps {
  name: string;
  icon?: IconName;
  /** What else does it: with a mouse and keyboard, and by touch. */
  also?: string;
  touch?: string;
}

/** A row whose keys are those of some actions in the key map. */
export function ActionRow({ actions, ...row }: RowProps & { actions: string[] }) {
  return <Row {...row} keySets={keySets(actions.map(useKeys()))} />;
}

export function Row({ name, icon, keySets = [], also, touch }: RowProps & { keySets?: (readonly string[])[] }) {
  const t = useText();
  return (
    <li className={touch ? "row" : "row desktop-only"}>
      <span className="row help-name">
        {icon && <Icon name={icon} />}
        {name}
      </span>
      <span className="row note help-keys desktop-only">
        {keySets.map((codes, index) => (
          <Fragment key={codes.join()}>
            {index > 0 && t("help-or")}
            <Keycaps codes={codes} />
          </Fragment>
        ))}
        {also}
      </span>
      {touch && <span className="note touch-only">{touch}</span>}
    </li>
  );
}
