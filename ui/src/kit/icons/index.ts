// The interface's icons, drawn on a 12×12 grid: `#` is ink and `+` is half ink.

import { controls } from "./controls";
import { people } from "./people";
import { voyage } from "./voyage";

export const ICON_SIZE = 12;

export const icons = { ...controls, ...people, ...voyage };

export type IconName = keyof typeof icons;
