// The campaign's boards.

import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { UserText } from "../kit/UserText";

export function BoardsDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const boards = useView("campaign")?.boards.filter(({ deleted }) => !deleted);
  return (
    <Dialog title={t("boards")} onClose={onClose}>
      {boards?.map(({ id, name }) => (
        <Button
          key={id}
          onPress={() => {
            request({ type: "openBoard", board: id });
            onClose();
          }}
        >
          <UserText>{name}</UserText>
        </Button>
      ))}
    </Dialog>
  );
}
