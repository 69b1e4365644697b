// Renames a board. It stays open until the game takes the name, so that a refused one can be mended.

import { useEffect, useState } from "react";
import type { BoardView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Form } from "../kit/Form";
import { TextField } from "../kit/TextField";
import { useFieldProblem } from "../notices/useFieldProblem";

export function RenameDialog({ board, onClose }: { board: BoardView; onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const [oldName] = useState(board.name);
  const [name, setName] = useState(oldName);
  const nameField = useFieldProblem("name", setName);

  useEffect(() => {
    if (board.name !== oldName) onClose();
  }, [board.name, oldName, onClose]);

  return (
    <Dialog title={t("board-rename")} onClose={onClose}>
      <Form
        onSubmit={() => {
          if (name.trim() === oldName) onClose();
          else request({ type: "renameBoard", board: board.id, name });
        }}
      >
        <TextField label={t("board-name")} value={name} autoFocus selectOnFocus {...nameField} />
        <Button type="submit" variant="primary" icon="quill">
          {t("board-rename")}
        </Button>
      </Form>
    </Dialog>
  );
}
