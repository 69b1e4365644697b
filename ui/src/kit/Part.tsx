// A headed part of a panel.

import type { ReactNode } from "react";

interface PartProps {
  title: string;
  /** Of its heading. */
  level?: 2 | 3;
  children: ReactNode;
}

export function Part({ title, level = 3, children }: PartProps) {
  const Heading = `h${level}` as const;
  return (
    <div className="part" role="group" aria-label={title}>
      <Heading className="row label ruled">{title}</Heading>
      {children}
    </div>
  );
}
