// What every way of making a board shares: a picture, its settings, a name, and the campaign it joins.

import { useState, type ReactNode } from "react";
import type { BoardSource, Destination, SaveView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Form } from "../kit/Form";
import { Icon } from "../kit/Icon";
import { Menu } from "../kit/Menu";
import { TextField } from "../kit/TextField";
import { UserText } from "../kit/UserText";
import { useFieldProblem } from "../notices/useFieldProblem";

interface MakeFormProps {
  source: BoardSource;
  /** What it is called if no name is typed. */
  suggestion?: string;
  /** Whether the player may choose one of their saved campaigns, when they are not running one. */
  offersSaves?: boolean;
  picture: ReactNode;
  children?: ReactNode;
}

export function MakeForm({ source, suggestion, offersSaves, picture, children }: MakeFormProps) {
  const t = useText();
  const { request } = useClient();
  const isRunningOne = useView("campaign") !== null;
  const isPlaying = useView("screen") === "playing";
  const isBusy = useView("task") !== null;
  const isRefused = Boolean(useView("preview")?.refusal);
  const saves = useView("saves").filter(({ gameMaster }) => gameMaster && offersSaves && !isRunningOne);
  const [save, setSave] = useState<SaveView | null>(null);
  const [name, setName] = useState("");
  const nameField = useFieldProblem("name", setName);

  const into: Destination = isRunningOne
    ? { type: "thisCampaign" }
    : save
      ? { type: "savedCampaign", save: save.id }
      : { type: "newCampaign", name };
  const isNew = into.type === "newCampaign";
  // A blank board has no name of its own, so a campaign's first takes the campaign's.
  const namesBoard = !isNew || source.type === "blank";

  return (
    <Form
      onSubmit={() => {
        if (!isBusy) request({ type: "makeBoard", into, name: namesBoard ? name : "", source });
      }}
    >
      <div className="workbench">
        <div className="workbench-picture">{picture}</div>
        <div className="stack workbench-settings">{children}</div>
        <div className="stack workbench-finish">
          {saves.length > 0 && <CampaignMenu saves={saves} chosen={save} onChoose={setSave} />}
          <TextField
            label={isNew ? t("campaign-name") : t("board-name")}
            placeholder={suggestion ?? t("name-optional")}
            value={name}
            {...nameField}
          />
          <Button type="submit" variant="primary" icon={isNew ? "pawn" : "hammer"} isDisabled={isRefused}>
            {isNew ? t("campaign-start") : t("board-make")}
          </Button>
          {isPlaying && <p className="note">{isRunningOne ? t("board-make-private") : t("board-make-leaves")}</p>}
        </div>
      </div>
    </Form>
  );
}

interface CampaignMenuProps {
  saves: SaveView[];
  /** Null is a new campaign. */
  chosen: SaveView | null;
  onChoose: (save: SaveView | null) => void;
}

function CampaignMenu({ saves, chosen, onChoose }: CampaignMenuProps) {
  const t = useText();
  return (
    <Menu
      title={t("campaign-choose")}
      trigger={
        <Button className="campaign-menu">
          <span className="label">{t("campaign-into")}</span>
          <UserText>{chosen?.name ?? t("campaign-fresh")}</UserText>
          <Icon name="chevron" />
        </Button>
      }
      entries={[null, ...saves].map((save) => ({
        id: save?.id ?? "new",
        icon: save ? "chart" : "plus",
        label: save?.name ?? t("campaign-fresh"),
        onAction: () => onChoose(save),
      }))}
    />
  );
}
