// Which of the dock's panels is open. Where there is room, it follows the tool in hand.

import { useRef, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
import type { EditorView, Tool } from "../api/generated";
import { useShortcut } from "../input/useShortcut";
import { useIsRoomy } from "./layout";

const PANELS = ["tiles", "pieces", "turns", "dice", "notes", "table"] as const;
export type Panel = (typeof PANELS)[number];

/** The panel that supplies each tool with what it puts down. */
const SUPPLIES: Partial<Record<Tool, Panel>> = {
  brush: "tiles",
  line: "tiles",
  rectangle: "tiles",
  fill: "tiles",
  scatter: "tiles",
  piece: "pieces",
};

export interface Panels {
  offered: Panel[];
  open: Panel | null;
  show: (panel: Panel | null) => void;
  /** The palette's search field. */
  search: RefObject<HTMLInputElement | null>;
}

export function usePanels({ tool, tools }: EditorView, enabled: boolean): Panels {
  const isRoomy = useIsRoomy();
  const mayBuild = tools.includes("brush");
  const search = useRef<HTMLInputElement>(null);
  const [chosen, show] = useState<Panel | null>(isRoomy ? "tiles" : null);
  const [lastTool, setLastTool] = useState(tool);

  if (tool !== lastTool) {
    setLastTool(tool);
    // A panel that was closed stays closed while the next tool draws on the same one.
    const supply = SUPPLIES[tool];
    if (isRoomy && supply && supply !== SUPPLIES[lastTool]) show(supply);
  }

  useShortcut(
    "page.search",
    () => {
      flushSync(() => show("tiles"));
      search.current?.focus();
      search.current?.select();
    },
    enabled && mayBuild,
  );

  const offered = PANELS.filter((panel) => panel !== "tiles" || mayBuild);
  return { offered, open: offered.find((panel) => panel === chosen) ?? null, show, search };
}
