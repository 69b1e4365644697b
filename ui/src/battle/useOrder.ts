// Sends what a battle's buttons ask for, in line with the clicks and keys on the world.

import type { BattleAction } from "../api/generated";
import { useClient } from "../api/hooks";

export function useOrder(): (action: BattleAction) => void {
  const { input } = useClient();
  return (action) => input([{ type: "battle", action }]);
}
