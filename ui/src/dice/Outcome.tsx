// A roll, die by die, and its total.

import { Fragment } from "react";
import type { Die as Thrown, Roll, RollTerm } from "../api/generated";
import { useText } from "../i18n/localization";
import { Die } from "./Die";

/** The dice land one after another, the later ones of a handful together. */
const STAGGER_MS = 70;
const STAGGERED = 8;

function sidesOf({ text }: RollTerm): number {
  return Number(/d(\d+)/i.exec(text)?.[1] ?? 100);
}

function luckOf({ value, kept }: Thrown, sides: number) {
  if (!kept) return "dropped";
  if (value === sides) return "best";
  return value === 1 ? "worst" : undefined;
}

export function Outcome({ roll: { terms, total } }: { roll: Roll }) {
  const t = useText();
  return (
    <span className="outcome" dir="ltr">
      <span className="thrown">
        {terms.map((term, place) => (
          <Fragment key={place}>
            {(place > 0 || term.negative) && <span>{term.negative ? "−" : "+"}</span>}{" "}
            {term.dice.length === 0 && <span>{term.text}</span>}
            {term.dice.map((die, index) => (
              <Fragment key={index}>
                <Die
                  sides={sidesOf(term)}
                  luck={luckOf(die, sidesOf(term))}
                  style={{ animationDelay: `${Math.min(place + index, STAGGERED) * STAGGER_MS}ms` }}
                >
                  {die.kept ? die.value : <s aria-description={t("die-dropped")}>{die.value}</s>}
                </Die>{" "}
              </Fragment>
            ))}{" "}
          </Fragment>
        ))}
      </span>
      <span className="numeral total">{t("roll-total", { total })}</span>
    </span>
  );
}
