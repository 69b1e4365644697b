// A headed part of a panel.

import type { ReactNode } from "react";

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="part" role="group" aria-label={title}>
      <h3 className="row label ruled">{title}</h3>
      {children}
    </div>
  );
}
