// A labelled line of text, with its hint or its problem beneath it.

import { useEffect, useRef } from "react";
import { TextField as AriaTextField, FieldError, Input, Label, Text } from "react-aria-components";

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  hint?: string;
  problem: string | null;
  autoFocus?: boolean;
  /** For a value that is only a suggestion, which typing should replace. */
  selectOnFocus?: boolean;
}

export function TextField({ label, placeholder, hint, problem, selectOnFocus, ...props }: TextFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const isInvalid = problem !== null;

  useEffect(() => {
    if (isInvalid) input.current?.focus();
  }, [isInvalid]);

  return (
    <AriaTextField {...props} className="field" isInvalid={isInvalid} validationBehavior="aria">
      <Label className="label">{label}</Label>
      <Input
        ref={input}
        className="notched"
        placeholder={placeholder}
        dir="auto"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        onFocus={({ target }) => {
          if (selectOnFocus) target.select();
        }}
        onMouseDown={(event) => {
          // The click that brings focus would otherwise put a caret in place of the selection.
          if (!selectOnFocus || event.currentTarget === document.activeElement) return;
          event.preventDefault();
          event.currentTarget.focus();
        }}
      />
      {hint && !isInvalid && (
        <Text slot="description" className="note">
          {hint}
        </Text>
      )}
      <FieldError className="problem">
        <span role="alert">{problem}</span>
      </FieldError>
    </AriaTextField>
  );
}
