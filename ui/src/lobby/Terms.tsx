// The rules of the match to come: its mode, its length, and the army or the budget.

import { useState } from "react";
import type { LobbyView, Setting } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Part } from "../kit/Part";
import { Stepper } from "../kit/Stepper";
import { Choice } from "../kit/Toggle";
import { ArmyButton, ArmyDialog } from "./ArmyDialog";

const STRIDES = { bestOf: 2, roundMinutes: 1, budget: 250, holdSeconds: 15 };

export function Terms({ lobby }: { lobby: LobbyView }) {
  const t = useText();
  const { request } = useClient();
  const { formats, maxRounds, maxRoundMinutes, minBudget, maxBudget } = useView("armoury");
  const [isMustering, setMustering] = useState(false);
  const { format, army, mayArrange } = lobby;
  const configure = (setting: Setting) => request({ type: "configure", setting });

  const number = (type: keyof typeof STRIDES, min: number, max: number) =>
    mayArrange ? (
      <Stepper
        label={t("term", { term: type })}
        value={lobby[type]}
        stride={STRIDES[type]}
        {...{ min, max }}
        onChange={(value) => configure({ type, value })}
      />
    ) : (
      <p className="field">
        <span className="label">{t("term", { term: type })}</span>
        <span className="numeral">{t("number", { value: lobby[type] })}</span>
      </p>
    );

  return (
    <Part title={t("match-mode")} level={2}>
      {mayArrange ? (
        <Choice
          label={t("match-mode")}
          worded
          value={format}
          options={formats.map((value) => ({ value, label: t("match-format", { format: value }) }))}
          onChange={(value) => configure({ type: "format", value })}
        />
      ) : (
        <p className="heading">{t("match-format", { format })}</p>
      )}
      <p className="note">{t("match-format-about", { format })}</p>
      <div className="terms">
        {number("bestOf", 1, maxRounds)}
        {number("roundMinutes", 1, maxRoundMinutes)}
        {format === "budget" && number("budget", minBudget, maxBudget)}
        {format === "hill" && number("holdSeconds", 1, 60 * lobby.roundMinutes)}
      </div>
      {format !== "budget" && <ArmyButton army={army} mayChange={mayArrange} onPress={() => setMustering(true)} />}
      {isMustering && <ArmyDialog lobby={lobby} slot={null} onClose={() => setMustering(false)} />}
    </Part>
  );
}
