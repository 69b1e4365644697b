// What the address after the `#` asks for. The game itself checks the values.

export interface Place {
  seed: string;
  /** A tile, as `X,Y`. */
  at?: string;
}

export type Link = { type: "join"; url: string } | ({ type: "place" } & Place);

export function readLink(url: string): Link | null {
  const fields = new URLSearchParams(new URL(url).hash.slice(1));
  if (fields.has("join")) return { type: "join", url };
  if (!fields.has("seed") && !fields.has("at")) return null;
  return { type: "place", seed: fields.get("seed") ?? "", at: fields.get("at") ?? undefined };
}

export function placeLink(pageUrl: string, { seed, at }: Required<Place>): string {
  const { origin, pathname } = new URL(pageUrl);
  return `${origin}${pathname}#${new URLSearchParams({ seed }).toString()}&at=${at}`;
}
