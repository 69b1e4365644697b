// Whether exports go to the share sheet. Then their paths mean nothing to the player.

import { useView } from "../api/hooks";

export function useSharesFiles(): boolean {
  return useView("capabilities").platform === "phone";
}
