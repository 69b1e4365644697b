// The interface's icons, drawn on a 12×12 grid: `#` is ink and `+` is half ink.

import { battle } from "./battle";
import { controls } from "./controls";
import { editing } from "./editing";
import { files } from "./files";
import { fortune } from "./fortune";
import { people } from "./people";
import { settings } from "./settings";
import { themes } from "./themes";
import { tools } from "./tools";
import { voyage } from "./voyage";

export const ICON_SIZE = 12;

export const icons = {
  ...battle,
  ...controls,
  ...editing,
  ...files,
  ...fortune,
  ...people,
  ...settings,
  ...themes,
  ...tools,
  ...voyage,
};

export type IconName = keyof typeof icons;
