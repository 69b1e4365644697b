// Starts a new game, with a name, a seed and other terms if the player wants them.

import { useState } from "react";
import type { Terms } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Form } from "../kit/Form";
import { TextField } from "../kit/TextField";
import { useFieldProblem } from "../notices/useFieldProblem";
import { TermsChoice } from "../voyage/TermsChoice";

interface VoyageDialogProps {
  /** Whether the player came to choose a seed, and so starts in that field. */
  forSeed: boolean;
  onClose: () => void;
}

export function VoyageDialog({ forSeed, onClose }: VoyageDialogProps) {
  const t = useText();
  const { request } = useClient();
  const [name, setName] = useState("");
  const [seed, setSeed] = useState("");
  const [terms, setTerms] = useState<Terms>("cooperative");
  const nameField = useFieldProblem("name", setName);
  const seedField = useFieldProblem("seed", setSeed);

  return (
    <Dialog title={t("new-voyage")} onClose={onClose}>
      <Form
        onSubmit={() => {
          request({ type: "newGame", name, seed, terms });
        }}
      >
        <TextField label={t("game-name")} placeholder={t("game-name-placeholder")} value={name} {...nameField} />
        <TextField
          label={t("seed")}
          placeholder={t("seed-placeholder")}
          hint={t("seed-hint")}
          value={seed}
          autoFocus={forSeed}
          {...seedField}
        />
        <TermsChoice terms={terms} onChange={setTerms} />
        <Button type="submit" variant="primary" icon="ship">
          {t("set-sail")}
        </Button>
      </Form>
    </Dialog>
  );
}
