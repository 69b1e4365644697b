// How a side is known: by the emblem that goes with its colour, and by its name.

import type { SideView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText, type Translate } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Icon } from "../kit/Icon";

export function Emblem({ colour }: { colour: number }) {
  const t = useText();
  return (
    <span className="emblem" role="img" aria-label={t("side-colour", { colour })}>
      <Art name={`team/${colour}`} />
    </span>
  );
}

/** Marks the winner. */
export function Laurel() {
  const t = useText();
  return (
    <span className="laurel" role="img" aria-label={t("winner")}>
      <Icon name="crown" />
    </span>
  );
}

/** Looks up the CSS colour of a side's colour. */
export function useSideColours(): (colour: number) => string | undefined {
  const { colours } = useView("catalogue");
  return (colour) => colours[colour];
}

export function sideName(t: Translate, { name, bot }: Pick<SideView, "name" | "bot">): string {
  return name ?? t("bot", { skill: bot ?? "unknown" });
}

/** A team of one goes by that one's name. */
export function teamName(t: Translate, sides: SideView[], team: number): string {
  const [only, other] = sides.filter((side) => side.team === team);
  return only && !other ? sideName(t, only) : t("team", { number: team + 1 });
}
