// Finding a tile, and taking it in hand.

import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { holdPhone, openPage } from "../testing/page";
import { editing, mastering } from "../testing/tables";

const tiles = (shelf: string) => within(screen.getByRole("listbox", { name: shelf })).getAllByRole("option");
const names = (shelf: string) => tiles(shelf).map(({ textContent }) => textContent);
const tile = (shelf: string, name: string) =>
  within(screen.getByRole("listbox", { name: shelf })).getByRole("option", { name });

test.each([
  ["TREE", ["Oak", "Pine"]],
  ["castle séat", ["Throne"]],
  ["grass", ["Grass", "Seagrass"]],
])("a search for %s goes by name, theme and other words", async (query, found) => {
  const { user } = openPage(mastering);
  await user.type(screen.getByRole("textbox", { name: "Search tiles" }), query);
  expect(names("Found")).toEqual(found);
});

test("Enter takes the closest name, and so does pressing the tile that is in hand", async () => {
  const { user, requests } = openPage(mastering);
  await user.click(tile("Nature", "Grass"));
  await user.keyboard("[Slash]sea{Enter}");
  expect(requests()).toEqual(["grass", "sea"].map((id) => ({ type: "chooseTile", tile: id })));
});

test("the tiles that were last in hand have a shelf, however they got there", async () => {
  const { user, show } = openPage(mastering);
  for (const id of ["oak", "throne", "oak"]) show(editing({ tile: id }));
  await user.click(screen.getByRole("radio", { name: "Recent" }));
  expect(names("Recent")).toEqual(["Oak", "Throne", "Grass"]);
});

test("a board's own tiles come in parts, with their names as text", async () => {
  const own = Array.from({ length: 125 }, (_, index) => ({ id: `own:${index}`, name: `<b>${index}</b>` }));
  const { user } = openPage({ ...mastering, ownTiles: { tiles: own, sheet: null, columns: 16, cell: 48 } });
  await user.click(screen.getByLabelText("This board’s own"));
  expect(screen.queryByText("<b>124</b>")).toBeNull();
  await user.click(screen.getByText(/Show more/));
  expect(screen.getByText("<b>124</b>")).toBeVisible();
});

test("with the scatter in hand, tiles go in and out of its mix, which is never empty", async () => {
  const { user, show, requests } = openPage(editing({ tool: "scatter" }));
  await user.click(tile("Nature", "Pine"));
  await user.click(tile("In the mix", "Oak"));
  show(editing({ tool: "scatter", scatter: ["bush"] }));
  await user.click(tile("In the mix", "Bush"));
  expect(requests()).toEqual([["oak", "bush", "pine"], ["bush"]].map((mix) => ({ type: "setScatter", tiles: mix })));
});

test("on a phone the sheet goes once a tile is taken", async () => {
  holdPhone();
  const { user, press } = openPage(mastering);
  await press("Tiles");
  await user.click(tile("Nature", "Oak"));
  expect(screen.queryByRole("region", { name: "Tiles" })).toBeNull();
});
