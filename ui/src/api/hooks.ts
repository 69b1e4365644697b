// How components reach the client.

import { createContext, use, useSyncExternalStore } from "react";
import type { Client, PageState } from "./client";

export const ClientContext = createContext<Client | null>(null);

export function useClient(): Client {
  const client = use(ClientContext);
  if (!client) throw new Error("useClient needs a ClientContext above it");
  return client;
}

/** One part of the view. The component renders again only when that part changes. */
export function useView<Part extends keyof PageState>(part: Part): PageState[Part] {
  const client = useClient();
  return useSyncExternalStore(client.subscribe, () => client.state[part]);
}
