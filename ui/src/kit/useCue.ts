// The interface's sounds, which the game plays.

import type { InterfaceCue } from "../api/generated";
import { useClient } from "../api/hooks";

export function useCue(cue: InterfaceCue): () => void {
  const { request } = useClient();
  return () => request({ type: "cue", cue });
}
