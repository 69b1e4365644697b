// A game that was given no name takes its player's, which reads oddly beside that player.

import { useView } from "../api/hooks";
import { useText } from "./localization";

export function useGameTitle(name: string): string {
  const t = useText();
  return name === useView("profile")?.name ? t("voyage-of", { name }) : name;
}
