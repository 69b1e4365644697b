// Puts the key map's actions into words, and sorts them into the pages of the Keys screen.

import type { Translate } from "../i18n/localization";

export const SECTIONS = ["page", "explore", "board", "battle", "groups", "replay"] as const;

export type Section = (typeof SECTIONS)[number];

const GROUP_ACTION = /^battle\.(recall|assign|reinforce)-(\d)$/;

export function sectionOf(action: string): Section {
  if (GROUP_ACTION.test(action)) return "groups";
  return SECTIONS.find((section) => action.startsWith(`${section}.`)) ?? "page";
}

export function actionName(t: Translate, action: string): string {
  const [, verb, group] = GROUP_ACTION.exec(action) ?? [];
  if (verb && group) return t("key-group", { verb, group });
  const [, tool] = action.split("board.tool-");
  return tool ? t("key-tool", { tool: t("tool", { tool }) }) : t("key-action", { action: action.replace(".", "-") });
}
