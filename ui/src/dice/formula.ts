// Writes a formula as dice are tapped. The game is what reads it.

/** One more die, with the last of its kind or else before the modifier. */
export function addDie(formula: string, sides: number): string {
  const same = new RegExp(`(^|\\+)\\s*(\\d*)d${sides}(?=\\s*(?:[+-]|$))`);
  if (same.test(formula)) {
    return formula.replace(same, (_, sign: string, count: string) => `${sign}${Number(count || 1) + 1}d${sides}`);
  }
  const [dice, modifier] = split(formula);
  return join(dice === "" ? `d${sides}` : `${dice}+d${sides}`, modifier);
}

export function addModifier(formula: string, step: number): string {
  const [dice, modifier] = split(formula);
  return join(dice, modifier + step);
}

/** Other dice, with the same modifier. */
export function withDice(formula: string, dice: string): string {
  return join(dice, split(formula)[1]);
}

function split(formula: string): [dice: string, modifier: number] {
  const bare = formula.replace(/\s/g, "");
  const [last = ""] = /(?:^|[+-])\d+$/.exec(bare) ?? [];
  return [bare.slice(0, bare.length - last.length), Number(last)];
}

function join(dice: string, modifier: number): string {
  if (modifier === 0) return dice;
  return `${dice}${modifier > 0 ? "+" : ""}${modifier}`;
}
