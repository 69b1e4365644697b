// Makes a board for the campaign being run, or the first board of a new one.

import { useState } from "react";
import type { BoardSource } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import type { IconName } from "../kit/icons";
import { Choice } from "../kit/Toggle";
import { MakeForm } from "./MakeForm";
import { Preview } from "./Preview";
import { BlankSettings, randomSeed, SeedSettings, Showcases, type Blank } from "./Sources";

const KINDS = [
  ["seed", "island"],
  ["blank", "grid"],
  ["showcase", "house"],
] as const satisfies [BoardSource["type"], IconName][];

type Kind = (typeof KINDS)[number][0];

const FIRST_BLANK: Blank = { type: "blank", width: 32, height: 32, ground: "grass", backdrop: "sea" };

export function NewBoardDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const catalogue = useView("catalogue");
  const isRunningOne = useView("campaign") !== null;
  const isImporting = useView("import") !== null;
  const [kind, setKind] = useState<Kind>("seed");
  const [recipe, setRecipe] = useState(() => ({ ...catalogue.recipe, seed: randomSeed(t) }));
  const [blank, setBlank] = useState(FIRST_BLANK);
  const [showcase, setShowcase] = useState(catalogue.showcases[0]?.id ?? "");

  // The import's own dialog takes over, and needs the preview.
  if (isImporting) return null;
  const sources: Record<Kind, BoardSource> = {
    seed: { type: "seed", recipe },
    blank,
    showcase: { type: "showcase", id: showcase },
  };
  const suggestions = {
    seed: recipe.seed,
    blank: undefined,
    showcase: catalogue.showcases.find(({ id }) => id === showcase)?.name,
  };

  return (
    <Dialog title={isRunningOne ? t("new-board") : t("new-campaign")} wide onClose={onClose}>
      <div className="sources">
        <Choice
          label={t("sources")}
          worded
          options={KINDS.map(([value, icon]) => ({ value, icon, label: t("source", { source: value }) }))}
          value={kind}
          onChange={setKind}
        />
        <Button icon="folder" onPress={() => request({ type: "chooseImport" })}>
          {t("import")}
        </Button>
      </div>
      <MakeForm source={sources[kind]} suggestion={suggestions[kind]} picture={<Preview source={sources[kind]} />}>
        {kind === "seed" && <SeedSettings recipe={recipe} onChange={setRecipe} />}
        {kind === "blank" && <BlankSettings blank={blank} onChange={setBlank} />}
        {kind === "showcase" && <Showcases chosen={showcase} onChange={setShowcase} />}
      </MakeForm>
    </Dialog>
  );
}
