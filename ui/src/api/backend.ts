// All that the page needs from whatever runs the game.

import type { InputEvent, Request, ViewUpdate } from "./generated";

export interface Backend {
  /** Sends the whole view, then each part that changes. */
  watchView(listener: (updates: ViewUpdate[]) => void): Promise<void>;
  /** Sends why the world cannot be drawn, or null once it can. */
  watchGraphics(listener: (cause: string | null) => void): Promise<void>;
  request(request: Request): Promise<void>;
  input(events: InputEvent[]): Promise<void>;
  /** In CSS pixels, so that the world and the page measure alike. */
  setPageSize(width: number, height: number): Promise<void>;
  toggleFullscreen(): Promise<void>;
  quit(): Promise<void>;
  /** A link to where the player is exploring. Only a page with an address has it. */
  placeLink?: () => string | null;
}
