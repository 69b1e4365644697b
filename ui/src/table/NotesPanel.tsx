// Notes that never leave this device: the game master's on the board in hand, and anyone's own.

import { useState } from "react";
import { FieldError, Label, TextArea, TextField } from "react-aria-components";
import type { TableView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { useEdit } from "../kit/useEdit";

const SAVE_AFTER_MS = 400;

export function NotesPanel({ table }: { table: TableView }) {
  const t = useText();
  const client = useClient();
  const notes = useView("notes");
  if (!notes) return null;

  return (
    <div className="stack panel-body">
      {notes.board !== null && (
        <Pad
          key={table.board}
          label={t("notes-board")}
          placeholder={t("notes-board-placeholder")}
          text={notes.board}
          onSave={(text) => {
            // The request names no board, so it must not go once another is in hand.
            if (client.state.table?.board === table.board) client.request({ type: "setBoardNotes", text });
          }}
        />
      )}
      <Pad
        label={t("notes-own")}
        placeholder={t("notes-own-placeholder")}
        text={notes.own}
        onSave={(text) => client.request({ type: "setOwnNotes", text })}
      />
      <p className="row note">
        <Icon name="lock" />
        {t("notes-private")}
      </p>
    </div>
  );
}

interface PadProps {
  label: string;
  placeholder: string;
  text: string;
  onSave: (text: string) => void;
}

function Pad({ label, placeholder, text, onSave }: PadProps) {
  const t = useText();
  const { maxNotesBytes } = useView("limits");
  const edit = useEdit(text, onSave, SAVE_AFTER_MS);
  const [isFull, setFull] = useState(false);

  return (
    <TextField
      {...edit}
      className="field pad"
      isInvalid={isFull}
      validationBehavior="aria"
      onChange={(typed) => {
        const fits = new TextEncoder().encode(typed).length <= maxNotesBytes;
        setFull(!fits);
        if (fits) edit.onChange(typed);
      }}
    >
      <Label className="label">{label}</Label>
      <TextArea className="notched" placeholder={placeholder} dir="auto" />
      <FieldError className="problem">
        <span role="alert">{t("notes-full", { max: maxNotesBytes })}</span>
      </FieldError>
    </TextField>
  );
}
