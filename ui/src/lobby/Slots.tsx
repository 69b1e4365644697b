// The sides of the match to come: who holds each, its colour, its team and what it has bought.

import { useState } from "react";
import type { LobbyView, SlotHolder, SlotView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { Emblem } from "../battle/Emblem";
import { SKILLS } from "../battle/skills";
import { useText, type Translate } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Flyout, Menu, type MenuEntry } from "../kit/Menu";
import { Part } from "../kit/Part";
import { Portrait } from "../kit/Sprite";
import { Choice } from "../kit/Toggle";
import { UserText } from "../kit/UserText";
import { ArmyButton, ArmyDialog } from "./ArmyDialog";

export function Slots({ lobby }: { lobby: LobbyView }) {
  const t = useText();
  const { request } = useClient();
  const { maxSlots } = useView("armoury");
  const open = lobby.slots.findIndex(({ holder }) => holder.type === "open");
  const isFull = lobby.slots.length >= maxSlots;
  const addBot = () =>
    request(open < 0 ? { type: "addSlot", bot: "normal" } : { type: "setSlot", slot: open, bot: "normal" });
  return (
    <Part title={t("armies")} level={2}>
      <ul className="slots">
        {lobby.slots.map((view, slot) => (
          <Slot key={slot} {...{ lobby, slot, view }} />
        ))}
      </ul>
      {lobby.mayArrange && (!isFull || open >= 0) && (
        <div className="button-pairs">
          <Button icon="robot" onPress={addBot}>
            {t("add-bot")}
          </Button>
          <Button icon="plus" isDisabled={isFull} onPress={() => request({ type: "addSlot", bot: null })}>
            {t("add-slot")}
          </Button>
        </div>
      )}
    </Part>
  );
}

function holderName(t: Translate, holder: SlotHolder): string {
  if (holder.type === "player") return holder.name;
  return holder.type === "bot" ? t("bot", { skill: holder.skill }) : t("slot-open");
}

interface SlotProps {
  lobby: LobbyView;
  slot: number;
  view: SlotView;
}

function Slot(props: SlotProps) {
  const t = useText();
  const { request } = useClient();
  const { maxSlots } = useView("armoury");
  const [isBuying, setBuying] = useState(false);
  const { lobby, slot, view } = props;
  const { holder, colour, team, army, mayChange, mayBuy } = view;
  const name = holderName(t, holder);
  const numbers = Array.from({ length: maxSlots }, (_, number) => number);

  return (
    <li className="slot" aria-label={name}>
      <Flyout
        title={t("slot-colours")}
        trigger={
          <Button
            aria-label={t("slot-colour", { colour: t("side-colour", { colour }) })}
            isDisabled={!mayChange}
            data-icon-only
          >
            <Emblem colour={colour} />
          </Button>
        }
      >
        {(close) => (
          <Choice
            className="eight"
            label={t("slot-colours")}
            value={colour}
            options={numbers.map((value) => ({
              value,
              label: t("side-colour", { colour: value }),
              children: <Emblem colour={value} />,
            }))}
            onChange={(chosen) => {
              request({ type: "setColour", slot, colour: chosen });
              close();
            }}
          />
        )}
      </Flyout>
      <Holder {...props} />
      <Flyout
        title={t("slot-teams")}
        trigger={
          <Button className="slot-team" isDisabled={!mayChange}>
            {t("team", { number: team + 1 })}
          </Button>
        }
      >
        {(close) => (
          <Choice
            className="eight"
            label={t("slot-teams")}
            worded
            value={team}
            options={numbers.map((value) => ({
              value,
              label: t("team", { number: value + 1 }),
              caption: t("number", { value: value + 1 }),
            }))}
            onChange={(chosen) => {
              request({ type: "setTeam", slot, team: chosen });
              close();
            }}
          />
        )}
      </Flyout>
      {lobby.format === "budget" && holder.type !== "open" && (
        <ArmyButton
          army={army}
          colour={colour}
          mayChange={mayBuy}
          budget={lobby.budget}
          onPress={() => setBuying(true)}
        />
      )}
      {isBuying && <ArmyDialog lobby={lobby} slot={slot} onClose={() => setBuying(false)} />}
    </li>
  );
}

function Holder({ lobby, slot, view: { holder, ready, maySit } }: SlotProps) {
  const t = useText();
  const { request } = useClient();
  const name = holderName(t, holder);
  const entries: MenuEntry[] = [];
  if (maySit)
    entries.push({ id: "sit", icon: "chair", label: t("slot-sit"), onAction: () => request({ type: "sit", slot }) });
  if (lobby.mayArrange) {
    for (const bot of [...SKILLS, null]) {
      entries.push({
        id: bot ?? "open",
        icon: bot ? "robot" : "door",
        label: bot ? t("bot", { skill: bot }) : t("slot-open"),
        onAction: () => request({ type: "setSlot", slot, bot }),
      });
    }
    const onAction = () => request({ type: "removeSlot", slot });
    entries.push({ id: "remove", icon: "bin", label: t("slot-remove"), isDangerous: true, onAction });
  }
  const state = holder.type !== "player" ? null : !holder.present ? "away" : ready ? "ready" : "waiting";

  const button = (
    <Button className="slot-holder" isDisabled={entries.length === 0} data-open={holder.type === "open"}>
      {holder.type === "player" ? (
        <Portrait avatar={holder.avatar} />
      ) : (
        <Icon name={holder.type === "bot" ? "robot" : "chair"} />
      )}
      <span className="grow">
        <UserText>{name}</UserText>{" "}
        {state && (
          <span className="note user-text" data-state={state}>
            {t("slot-state", { state, you: String(lobby.slot === slot) })}
          </span>
        )}
      </span>
      {state === "ready" && <Icon name="check" />}
      {entries.length > 0 && <Icon name="chevron" />}
    </Button>
  );
  return entries.length === 0 ? (
    button
  ) : (
    <Menu trigger={button} title={name} placement="bottom start" entries={entries} />
  );
}
