// Views of a campaign with several boards, and of files that wait to be imported.

import type { BoardView, ImportView, ViewModel } from "../api/generated";
import { mastering, table } from "./tables";

const PICTURE = "data:image/png;base64,";

export const crypt: BoardView = {
  id: "crypt",
  name: "Crypt",
  width: 40,
  height: 30,
  shown: false,
  open: false,
  busy: false,
  deleted: false,
  damage: null,
};

export const harbour: BoardView = {
  ...crypt,
  id: table.board,
  name: table.name,
  width: table.width,
  height: table.height,
  shown: true,
  open: true,
};

export const preparing: ViewModel = {
  ...mastering,
  campaign: {
    boards: [
      harbour,
      { ...crypt, id: "marsh", name: "Marsh", damage: "region 3/4 fails its checksum" },
      { ...crypt, id: "draft", name: "First draft", deleted: true },
      crypt,
    ],
  },
};

export const tiledMap: ImportView = {
  file: "sewers.tmx",
  name: "sewers",
  content: { type: "board", width: 50, height: 50 },
  warnings: ["the image <b>rats.png</b> is missing, so its tiles are placeholders", "1 text object was left out"],
};

export function drawnMap(image = PICTURE): ImportView {
  return {
    file: "tavern.jpg",
    name: "tavern",
    content: {
      type: "picture",
      width: 1400,
      height: 1000,
      image,
      battleMap: { type: "battleMap", cell: 100, offsetX: 0, offsetY: 0 },
      heights: { type: "heights", seaLevel: 0.3, side: 128, relief: 24, forest: 40, climate: "temperate" },
      looksLikeHeights: false,
    },
    warnings: [],
  };
}

export const backup: ImportView = {
  file: "Saltmarsh.skerry",
  name: "Saltmarsh",
  content: { type: "campaign", boards: ["Harbour town", "Crypt"] },
  warnings: [],
};
