// The picture and the words for each piece of news.

import type { News, NewsKind } from "../api/generated";
import type { Translate } from "../i18n/localization";

const ART: Record<NewsKind, string> = {
  "map-found": "item/map",
  "treasure-dug": "item/chest",
  "nothing-dug": "item/spade",
  salvaged: "item/barrel",
  discovered: "item/map",
  searched: "item/chest",
  shared: "item/gold",
  staked: "item/gold",
  "pirate-sunk": "item/pirate",
  "flagship-sunk": "item/pirate",
  "fort-fallen": "site/fort",
  sunk: "site/wreck",
  woke: "site/harbour",
  "job-taken": "item/crate",
  "job-advanced": "item/bounty",
  "job-done": "item/gold",
  "job-failed": "site/wreck",
  sold: "item/gold",
  bought: "item/sails",
  repaired: "item/hammer",
  jumped: "item/sails",
  "joined-crew": "item/cannon",
  claimed: "item/hammer",
  rescued: "item/hammer",
  "terms-changed": "item/cannon",
};

const TRIUMPHS: NewsKind[] = [
  "map-found",
  "treasure-dug",
  "pirate-sunk",
  "flagship-sunk",
  "fort-fallen",
  "job-done",
  "claimed",
];

/** Whether it deserves a fanfare. */
export function isTriumph({ what, yours }: News): boolean {
  return yours && TRIUMPHS.includes(what);
}

export function artOf({ what, name }: News): string {
  const isOfItem = (what === "salvaged" && name !== "") || (what === "bought" && ["cannon", "map"].includes(name));
  return isOfItem ? `item/${name}` : ART[what];
}

export function wordNews(t: Translate, { what, yours, who, name }: News): string {
  const values = { what, who, name, good: name, terms: name, named: String(name !== "") };
  return yours ? t("news-yours", values) : t("news-theirs", values);
}
