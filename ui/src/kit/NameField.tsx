// The name of something in the game, changed in place. Enter hands the keys back to the game.

import { Input, Label, TextField } from "react-aria-components";
import { isComposing } from "../input/targets";
import { useEdit } from "./useEdit";

interface NameFieldProps {
  label: string;
  /** Whether what lies round it already says what it is. */
  unlabelled?: boolean;
  name: string;
  onRename: (name: string) => void;
}

export function NameField({ label, unlabelled, name, onRename }: NameFieldProps) {
  const edit = useEdit(name, onRename);
  return (
    <TextField className="field grow" aria-label={unlabelled ? label : undefined} {...edit}>
      {!unlabelled && <Label className="label">{label}</Label>}
      <Input
        className="notched"
        placeholder={unlabelled ? label : undefined}
        dir="auto"
        autoComplete="off"
        enterKeyHint="done"
        spellCheck={false}
        onKeyDown={({ key, nativeEvent, currentTarget }) => {
          if (key === "Enter" && !isComposing(nativeEvent)) currentTarget.blur();
        }}
      />
    </TextField>
  );
}
