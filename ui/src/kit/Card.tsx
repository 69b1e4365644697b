// A few words over the world, with the buttons that answer them.

import type { ReactNode } from "react";
import { Icon } from "./Icon";
import type { IconName } from "./icons";

export interface CardWords {
  icon: IconName;
  title: string;
  note: string;
}

export function Card({ icon, title, note, children }: CardWords & { children: ReactNode }) {
  return (
    <div className="iron bracketed stack card" role="group" aria-label={title}>
      <div className="row">
        <Icon name={icon} />
        <div className="grow">
          <p>{title}</p>
          <p className="note">{note}</p>
        </div>
      </div>
      <div className="button-pairs">{children}</div>
    </div>
  );
}
