// Keeps the page at an address that answers. Once the device that served it has left the game, a reload would find
// nothing there, so the page moves to the host's.

import type { Client } from "../../api/client";
import type { Profile } from "../../api/generated";
import { withPassport } from "./passport";

/** A page that no member of this game served stays where it is, and keeps its key to itself. */
export function followServer(client: Client, key: Uint8Array, go = (url: string) => location.replace(url)) {
  /** The invite to the last game that served the page. */
  let servedIn: string | null | undefined;
  let hasGone = false;

  function review() {
    const { browsers, lobby, profile } = client.state;
    const [host] = browsers.servers;
    const isServed = browsers.servers.some((link) => link.startsWith(`${location.origin}/`));
    if (isServed) servedIn = browsers.lastInvite;
    const wasServed = servedIn === browsers.lastInvite;
    // Moving takes the player out of the game for a moment, which could cost them a match.
    const isFighting = lobby !== null && lobby.stage !== "gathering" && lobby.slot !== null;
    if (host === undefined || isServed || !wasServed || hasGone || (isFighting && !document.hidden)) return;
    hasGone = true;
    go(withPassport(host.replace("#", `${location.search}#`), { key, profile }));
  }

  client.subscribe(review);
  document.addEventListener("visibilitychange", review);
}

/** Gives a guest who has moved here the name that they had, unless they have one here. */
export function introduce(client: Client, profile: Profile) {
  const stop = client.subscribe(() => {
    if (client.state.screen === "starting") return;
    stop();
    if (client.state.profile === null) client.request({ type: "setProfile", ...profile });
  });
}
