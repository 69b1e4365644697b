// The step of the lesson in hand, in the words of the input in use, with the keys as they are bound.

import type { LessonStep } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { actionName } from "../keys/names";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Gauge } from "./Gauge";

const KEYS: Partial<Record<LessonStep, string[]>> = {
  select: ["select-army"],
  formation: ["line", "box", "spread", "split"],
  "attack-move": ["attack-move"],
  queue: ["queue"],
  group: ["assign-1"],
  recall: ["recall-1"],
  kite: ["select-army", "stop"],
  dodge: ["select-army"],
};

export function LessonCard() {
  const t = useText();
  const { request } = useClient();
  const lesson = useView("lesson");
  if (!lesson) return null;
  const { step, number, of, done, retries } = lesson;
  const isFinished = step === "finished";

  return (
    <section className="chart lesson" aria-label={t("lesson")} data-done={done}>
      <div className="row lesson-head">
        <h1 className="row heading grow">
          {done && <Icon name="check" />}
          {t("lesson-title", { step })}
        </h1>
        {!isFinished && (
          <>
            <span className="note">{t("lesson-step", { number, of })}</span>
            <Button variant="quiet" onPress={() => request({ type: "skipStep" })}>
              {t("lesson-skip")}
            </Button>
          </>
        )}
      </div>
      <div aria-live="polite">
        <p className="desktop-only">{t("lesson-desktop", { step })}</p>
        <p className="touch-only">{t("lesson-touch", { step })}</p>
        {done ? (
          <p className="lesson-praise">{t("lesson-done")}</p>
        ) : (
          retries > 0 && <p className="problem">{t("lesson-retry", { attempt: retries + 1 })}</p>
        )}
      </div>
      {KEYS[step] && (
        <ul className="note lesson-keys desktop-only">
          {KEYS[step].map((name) => (
            <li key={name} className="keys">
              <ActionKey action={`battle.${name}`} />
              {actionName(t, `battle.${name}`)}
            </li>
          ))}
        </ul>
      )}
      {isFinished ? (
        <div className="button-pairs">
          <Button icon="anchor" onPress={() => request({ type: "leave" })}>
            {t("leave-battle", { screen: "lesson" })}
          </Button>
          <Button icon="swords" onPress={() => request({ type: "quickMatch", skill: "easy" })}>
            {t("lesson-fight")}
          </Button>
        </div>
      ) : (
        <Gauge share={(done ? number : number - 1) / of} />
      )}
    </section>
  );
}
