// Importing, exporting, backups, and the work that they take.

import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { backup, drawnMap, preparing, tiledMap } from "../testing/campaigns";
import { button, errors, named, openPage } from "../testing/page";
import { editing, seated } from "../testing/tables";
import { newcomer, returning } from "../testing/views";
import { battleMapOf, linesOf, placeGrid, stretch } from "./grid";

const radio = (name: string | RegExp) => screen.getByRole("radio", { name });
const field = (name: string) => screen.getByRole("textbox", { name });

async function openExport(view = preparing) {
  const page = openPage(view);
  await page.press("Menu");
  await page.press("Export");
  return page;
}

test("a map lists what could not be kept, as text, before it becomes a board", async () => {
  const { press, showAndSettle, requests } = openPage(returning);
  await press("Open a map");
  expect(requests()).toEqual([{ type: "chooseImport" }]);
  await showAndSettle({ import: tiledMap });
  const losses = screen.getByRole("list", { name: /^What could not be kept/ });
  expect(Array.from(losses.children, ({ textContent }) => textContent)).toEqual(tiledMap.warnings);
  await press("Start campaign");
  expect(requests().at(-1)).toMatchObject({ type: "makeBoard", source: { type: "import", picture: null } });
  await press("Close");
  expect(requests().at(-1)).toEqual({ type: "closeImport" });
});

test("a file that cannot be read is named, with the cause", () => {
  const notices = errors({ code: "import-failed", file: "cut.tmx", detail: "it is truncated" });
  openPage({ ...returning, notices });
  expect(screen.getByRole("alert")).toHaveTextContent(/cut\.tmx.*it is truncated/);
});

test("a file held over the window gets a hint, and dropping it introduces a newcomer", async () => {
  const { show, showAndSettle, requests } = openPage(newcomer);
  show({ fileOver: true });
  expect(screen.getByText("Drop it to open it")).toBeVisible();
  await showAndSettle({ fileOver: false, import: backup });
  expect(screen.queryByText("Drop it to open it")).toBeNull();
  expect(requests().map(({ type }) => type)).toEqual(["setProfile"]);
});

test("an import takes the preview over from the new-board dialog, and hands it back", async () => {
  const { press, showAndSettle, requests } = openPage(preparing);
  await press("Boards");
  await press("New board");
  const seeded = requests().at(-1);
  await showAndSettle({ import: tiledMap });
  expect(requests().at(-1)).toEqual({ type: "previewBoard", source: { type: "import", picture: null } });
  await showAndSettle({ import: null });
  expect(requests().at(-1)).toEqual(seeded);
});

test("a campaign is backed up from its boards, and restored after a look at what it holds", async () => {
  const { press, showAndSettle, requests } = openPage(preparing);
  await press("Boards");
  await press("Back up");
  await press("Restore");
  await showAndSettle({ import: backup });
  expect(screen.getByRole("list", { name: named("2 boards") })).toHaveTextContent("Harbour townCrypt");
  await press("Restore");
  expect(requests().map(({ type }) => type)).toEqual(["exportCampaign", "chooseImport", "restoreCampaign"]);
});

test("a battle map's grid is aligned by its count of squares, and by its handles", async () => {
  const { press, user, requests } = openPage({ ...preparing, import: drawnMap() });
  await user.type(field("Squares across"), "{Control>}a{/Control}20{Tab}");
  await user.click(screen.getByRole("application", { name: /^Move the grid/ }));
  await user.keyboard("{ArrowRight}{Shift>}{ArrowUp}{/Shift}");
  await press("Make board");
  expect(requests().at(-1)).toMatchObject({
    type: "makeBoard",
    source: { picture: { type: "battleMap", cell: 70, offsetX: 1, offsetY: 60 } },
  });
});

test("stretching a grid leaves a line through its pin, and its corner on the picture", () => {
  const picture = { width: 1400, height: 1000 };
  const grid = placeGrid({ cell: 100, offsetX: 30, offsetY: 0 }, picture);
  expect(grid).toEqual({ x: 130, y: 200, cell: 100, span: 5 });
  const wider = stretch(grid, { x: 60, y: 40 }, picture);
  expect(battleMapOf(wider)).toEqual({ type: "battleMap", cell: 110, offsetX: 20, offsetY: 90 });
  expect(linesOf(wider, picture, 1024)).toContain("M130 0V1000");
  expect(stretch(grid, { x: 9000, y: 9000 }, picture).cell).toBe(160);
  expect(linesOf(stretch(grid, { x: -9000, y: 0 }, picture), picture, 1024)).toBe("");
});

test("a grid that fits the picture's edges has no offset, whatever the rounding", () => {
  for (let squares = 1; squares <= 200; squares++) {
    const grid = placeGrid({ cell: 1399 / squares, offsetX: 0, offsetY: 0 }, { width: 1399, height: 997 });
    expect(battleMapOf(grid).offsetX).toBeCloseTo(0);
  }
});

test("heights are previewed as the sea rises", async () => {
  const { user, requests } = openPage({ ...preparing, import: drawnMap() });
  await user.click(radio(/^Heights/));
  await user.tab();
  await user.keyboard("{ArrowRight}");
  expect(requests().at(-1)).toEqual({
    type: "previewBoard",
    source: {
      type: "import",
      picture: { type: "heights", seaLevel: 0.31, side: 128, relief: 24, forest: 40, climate: "temperate" },
    },
  });
});

test("a picture starts from the selection, and says how large it will be", async () => {
  const area = { x: 4, y: 6, width: 20, height: 10 };
  const { press, user, requests } = await openExport(editing({ selection: area }));
  await user.click(radio("From above"));
  await press("Clouds");
  await press("Roofs");
  await user.click(screen.getByRole("switch", { name: "For players" }));
  expect(screen.getByText(named("320 160 pixels"))).toBeVisible();
  await press("Save as…");
  const layers = { grid: false, pieces: true, clouds: true, roofs: false, background: true };
  expect(requests()).toEqual([
    {
      type: "exportBoard",
      board: "b",
      forPlayers: true,
      format: { type: "png", area, scale: 1, topDown: true, ...layers },
    },
  ]);
});

test("a picture that would be too large is refused before a file is chosen", async () => {
  const { press, user } = await openExport();
  await press("Background");
  await user.tab();
  await user.keyboard("{End}");
  expect(screen.getByText(/33,280.*The most is.*33,000/)).toBeVisible();
  expect(button("Save as…")).toBeDisabled();
});

test.each([
  [/^Universal VTT/, "uvtt"],
  [/^Tiled TMX/, "tmx"],
  [/^Tiled JSON/, "tmj"],
  [/^Height map/, "heights"],
  [/^Skerry file/, "skerry"],
])("a player exports %s only as players see it", async (name, type) => {
  const { press, user, requests } = await openExport(seated);
  await user.click(radio(name));
  expect(screen.queryByRole("switch", { name: "For players" })).toBeNull();
  await press("Save as…");
  expect(requests()).toEqual([{ type: "exportBoard", board: null, format: { type }, forPlayers: true }]);
});

test("where the file went stays in sight after its notice has gone", async () => {
  const { press, user, show, requests } = await openExport();
  await user.click(radio(/^Art atlas/));
  await press("Save as…");
  expect(requests()).toEqual([{ type: "exportAtlas" }]);
  show({ notices: [{ id: 0, error: false, notice: { code: "file-saved", path: "maps/atlas.png" } }] });
  show({ notices: [] });
  expect(screen.getByText(/^Saved as.*maps\/atlas\.png/)).toBeVisible();
});

test("slow work shows its progress, and can be cancelled", async () => {
  const { press, requests } = openPage({ ...preparing, task: { kind: "export", name: "poster.png", percent: 40 } });
  expect(await screen.findByRole("progressbar", { name: "Saving…" })).toHaveAttribute("aria-valuenow", "40");
  await press("Cancel");
  expect(requests()).toEqual([{ type: "cancelTask" }]);
});
