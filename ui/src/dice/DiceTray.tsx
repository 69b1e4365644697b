// Dice for fingers: tap some into a handful, and roll it.

import { useState } from "react";
import { Button as AriaButton, Input, TextField } from "react-aria-components";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Form } from "../kit/Form";
import { recall, remember } from "../kit/memory";
import { Toggle } from "../kit/Toggle";
import { Die } from "./Die";
import { addDie, addModifier, withDice } from "./formula";

const KINDS = [4, 6, 8, 10, 12, 20, 100];
const USUAL = "d20";
const LAST_KEY = "last-roll";

export function DiceTray() {
  const t = useText();
  const { request } = useClient();
  /** A handful that was rolled stays to be rolled again, but the next die starts a new one. */
  const [{ formula, isSpent }, setHand] = useState({ formula: recall(LAST_KEY) ?? USUAL, isSpent: true });
  const [secret, setSecret] = useState(false);
  const write = (written: string) => setHand({ formula: written, isSpent: false });

  return (
    <div className="panel-body">
      <Form
        onSubmit={() => {
          request({ type: "roll", formula, secret });
          remember(LAST_KEY, formula);
          setHand({ formula, isSpent: true });
        }}
      >
        <div className="plate tray" role="group" aria-label={t("dice-kinds")}>
          {KINDS.map((sides) => (
            <AriaButton
              key={sides}
              className="button"
              aria-label={t("die-add", { sides })}
              onPress={() => write(addDie(isSpent ? "" : formula, sides))}
            >
              <Die sides={sides}>{sides}</Die>
            </AriaButton>
          ))}
        </div>
        <div className="button-pairs">
          <Button icon="up" onPress={() => write(withDice(isSpent ? "" : formula, "2d20kh1"))}>
            {t("dice-advantage")}
          </Button>
          <Button icon="down" onPress={() => write(withDice(isSpent ? "" : formula, "2d20kl1"))}>
            {t("dice-disadvantage")}
          </Button>
        </div>
        <div className="stepper-parts">
          <IconButton icon="minus" label={t("dice-less")} onPress={() => write(addModifier(formula, -1))} />
          <TextField className="field grow formula" aria-label={t("dice-formula")} value={formula} onChange={write}>
            <Input
              className="notched"
              placeholder={t("dice-example")}
              autoCapitalize="off"
              autoComplete="off"
              autoCorrect="off"
              enterKeyHint="go"
              spellCheck={false}
            />
          </TextField>
          <IconButton icon="plus" label={t("dice-more")} onPress={() => write(addModifier(formula, 1))} />
          <IconButton icon="close" label={t("dice-clear")} onPress={() => write("")} />
        </div>
        <div className="row roll-buttons">
          <Toggle
            icon="lock"
            label={t("dice-secret")}
            detail={t("dice-secret-about")}
            worded
            isSelected={secret}
            onChange={setSecret}
          />
          <Button type="submit" variant="primary" icon="dice" className="grow" isDisabled={formula.trim() === ""}>
            {t("dice-roll")}
          </Button>
        </div>
      </Form>
    </div>
  );
}
