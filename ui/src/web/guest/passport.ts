// Who a guest is, carried from one host's page to the next in the address's fragment, which no server sees.
// A browser keeps a key for each origin, so without this a guest would reach a new host's page as a stranger.

import type { Profile } from "../../api/generated";

export interface Passport {
  key: Uint8Array;
  profile: Profile | null;
}

const CARRIED = /^(#join=[^&]+)&(key=.*)$/s;
const KEY = /^[0-9a-f]{64}$/;
/** Holds the fragment of one invite, a space, and the key that is used for that invite alone. */
const CARRIED_ITEM = "skerry-carried-key";
const OWN_ITEM = "skerry-key";

export function withPassport(link: string, { key, profile }: Passport): string {
  const hex = Array.from(key, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return `${link}&${new URLSearchParams({ key: hex, ...profile }).toString()}`;
}

/**
 * Wipes a passport from the address, and gives the one that holds for the invite there, if any. Anyone can write such
 * a link, so its key replaces none that is kept here, and outlasts the tab only where this origin has none of its own.
 */
export function takePassport(): Passport | null {
  const [, invite = location.hash, carried] = CARRIED.exec(location.hash) ?? [];
  if (carried !== undefined) history.replaceState(history.state, "", invite);
  const fields = new URLSearchParams(carried);
  const kept = keptFor(invite);
  const key = kept ?? fields.get("key") ?? "";
  if (!KEY.test(key)) return null;
  if (kept === undefined) {
    const place = attempt(() => localStorage.getItem(OWN_ITEM)) === null ? "localStorage" : "sessionStorage";
    attempt(() => window[place].setItem(CARRIED_ITEM, `${invite} ${key}`));
  }
  const [name, avatar] = [fields.get("name"), fields.get("avatar")];
  return {
    key: Uint8Array.from(key.match(/../g) ?? [], (pair) => parseInt(pair, 16)),
    profile: name !== null && avatar !== null ? { name, avatar } : null,
  };
}

function keptFor(invite: string): string | undefined {
  return (["sessionStorage", "localStorage"] as const)
    .map((place) => attempt(() => window[place].getItem(CARRIED_ITEM))?.split(" "))
    .find((item) => item?.[0] === invite)?.[1];
}

/** A browser that blocks storage throws at any touch of it. */
function attempt<T>(touch: () => T): T | undefined {
  try {
    return touch();
  } catch {
    return undefined;
  }
}
