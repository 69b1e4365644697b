// The picture and the words for each kind of goal.

import type { GoalKind, GoalView } from "../api/generated";
import type { Translate } from "../i18n/localization";
import type { IconName } from "../kit/icons";

export const GOAL_PICTURES: Record<GoalKind, { art: string; icon: IconName }> = {
  board: { art: "item/sails", icon: "ship" },
  bottle: { art: "item/bottle", icon: "bottle" },
  treasure: { art: "item/map", icon: "cross" },
  upgrade: { art: "site/harbour", icon: "anchor" },
  repair: { art: "item/hammer", icon: "hammer" },
  sell: { art: "item/gold", icon: "coins" },
  "find-work": { art: "site/harbour", icon: "anchor" },
  deliver: { art: "item/crate", icon: "crate" },
  bounty: { art: "item/bounty", icon: "skull" },
  pirate: { art: "item/pirate", icon: "skull" },
  loot: { art: "item/barrel", icon: "crate" },
  fort: { art: "site/fort", icon: "tower" },
  search: { art: "item/chest", icon: "spyglass" },
  visit: { art: "item/map", icon: "pin" },
  claim: { art: "item/hammer", icon: "flag" },
  scout: { art: "site/fort", icon: "spyglass" },
  flagship: { art: "item/pirate", icon: "skull" },
  explore: { art: "item/sails", icon: "compass" },
};

/** What to do, and a second line on where or how. */
export function wordGoal(t: Translate, { kind, name, way, purchase, progress }: GoalView): [string, string] {
  const values = { kind, name, purchase: purchase ?? "none", where: way ? "away" : "there" };
  if (progress) return [t("job-hunt", { count: progress.most }), t("job-hunted", progress)];
  return [t("goal", values), name === "" || !way ? t("goal-how", values) : name];
}
