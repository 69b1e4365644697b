// A form that calls back instead of navigating.

import type { ReactNode } from "react";
import { Form as AriaForm } from "react-aria-components";

interface FormProps {
  onSubmit: () => void;
  children: ReactNode;
}

export function Form({ onSubmit, children }: FormProps) {
  return (
    <AriaForm
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </AriaForm>
  );
}
