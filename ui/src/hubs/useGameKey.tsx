// Asks for a private game's key before it is joined or watched.

import { useState } from "react";
import type { NearbyGame } from "../api/generated";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Form } from "../kit/Form";
import { TextField } from "../kit/TextField";

type Enter = (invite: string) => void;

/** `unlock` wraps a way into a game. `keyDialog` is to be rendered. */
export function useGameKey() {
  const [asked, setAsked] = useState<Enter | null>(null);

  const unlock =
    (game: NearbyGame, enter: Enter): Enter =>
    (invite) => {
      if (game.private) setAsked(() => (key: string) => enter(`${invite}/${key}`));
      else enter(invite);
    };

  return { unlock, keyDialog: asked && <KeyDialog onKey={asked} onClose={() => setAsked(null)} /> };
}

function KeyDialog({ onKey, onClose }: { onKey: (key: string) => void; onClose: () => void }) {
  const t = useText();
  const [key, setKey] = useState("");

  return (
    <Dialog title={t("game-private")} onClose={onClose}>
      <Form
        onSubmit={() => {
          if (key.trim() === "") return;
          onClose();
          onKey(key.trim());
        }}
      >
        <TextField
          label={t("game-key")}
          hint={t("game-key-hint")}
          value={key}
          onChange={setKey}
          problem={null}
          autoFocus
        />
        <Button type="submit" variant="primary" icon="ship">
          {t("join")}
        </Button>
      </Form>
    </Dialog>
  );
}
