// Holds the voyage's words and pictures to the kinds of thing that the API names.

import { expect, test } from "vitest";
import api from "../api/generated.ts?raw";
import type { NewsKind } from "../api/generated";
import sheet from "../art/icons.json";
import { chooseLanguage } from "../i18n/localization";
import { news } from "../testing/voyages";
import { GOAL_PICTURES } from "./goalWording";
import { artOf } from "./newsWording";

function kindsOf(type: string): string[] {
  const union = new RegExp(`export type ${type} = (.*);`).exec(api)?.[1] ?? "";
  return union.split(" | ").map((kind) => kind.slice(1, -1));
}

test.each([
  ["Obstacle", "obstacle", "obstacle"],
  ["GoalKind", "goal", "kind"],
  ["Hint", "hint", "hint"],
  ["NewsKind", "news-yours", "what"],
  ["NewsKind", "news-theirs", "what"],
  ["Interaction", "interaction", "interaction"],
  ["Purchase", "ware", "ware"],
  ["ShipStat", "ship-stat", "stat"],
  ["JobKind", "job", "kind"],
  ["MarkKind", "mark-kind", "kind"],
])("each %s has its own words in %s", (type, id, variable) => {
  const { l10n } = chooseLanguage(["en-GB"], () => undefined);
  const kinds = kindsOf(type);
  expect(kinds.length).toBeGreaterThan(2);
  expect(new Set(kinds.map((kind) => l10n.getString(id, { [variable]: kind }))).size).toBe(kinds.length);
});

test("every goal and piece of news has a baked picture", () => {
  const pictures = [
    ...Object.values(GOAL_PICTURES).map(({ art }) => art),
    ...kindsOf("NewsKind").map((kind) => artOf(news(0, kind as NewsKind))),
  ];
  expect(pictures.filter((name) => !(name in sheet.icons))).toEqual([]);
});
