// The levels of bot, the weakest first.

import type { Skill } from "../api/generated";

export const SKILLS: readonly Skill[] = ["easy", "normal", "hard"];
