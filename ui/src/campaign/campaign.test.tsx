// Campaigns: starting one, making boards, and the list of them.

import { screen, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { BoardView, Request } from "../api/generated";
import { crypt, harbour, preparing } from "../testing/campaigns";
import { button, errors, named, openPage } from "../testing/page";
import { catalogue } from "../testing/tables";
import { nearbyGame, newcomer, playing, returning } from "../testing/views";

const title = { ...returning, catalogue };
const boards = (...boards: BoardView[]) => ({ campaign: { boards } });
const dialog = (name: string) => screen.queryByRole("dialog", { name });
const radio = (name: string | RegExp) => screen.getByRole("radio", { name });
const field = (name: string) => screen.getByRole("textbox", { name });
const withoutPreviews = (requests: Request[]) => requests.filter(({ type }) => type !== "previewBoard");

async function openBoards(view = preparing) {
  const page = openPage(view);
  await page.press("Boards");
  return {
    ...page,
    choose: async (board: string, entry: string) => {
      await page.press(named(`More for ${board}`));
      await page.user.click(screen.getByRole("menuitem", { name: entry }));
    },
  };
}

test("a newcomer is introduced, and starts a campaign on the very board that was previewed", async () => {
  vi.spyOn(Math, "random").mockReturnValue(0);
  const { press, user, show, requests } = openPage({ ...newcomer, catalogue });
  await press("New campaign");
  expect(requests()[0]?.type).toBe("setProfile");
  show({ profile: returning.profile });

  await user.click(radio("Arctic"));
  await user.click(radio("Large"));
  await user.type(field("Campaign’s name"), "Saltmarsh{Enter}");
  const recipe = { ...catalogue.recipe, seed: "Amber Bank", climate: "arctic", width: 128, height: 128 };
  const source = { type: "seed", recipe };
  expect(requests().slice(-2)).toEqual([
    { type: "previewBoard", source },
    { type: "makeBoard", into: { type: "newCampaign", name: "Saltmarsh" }, name: "", source },
  ]);
});

test("the dice and the sliders renew the preview, and closing ends it", async () => {
  const random = vi.spyOn(Math, "random").mockReturnValue(0);
  const { press, user, requests } = openPage(title);
  await press("New campaign");
  random.mockReturnValue(0.9999);
  await press("Roll another seed");
  await user.tab();
  await user.keyboard("{ArrowRight}");
  expect(requests().at(-1)).toMatchObject({ source: { recipe: { seed: "Wrecker’s Watch", land: 51 } } });
  await press("Close");
  expect(requests().at(-1)).toEqual({ type: "previewBoard", source: null });
});

test("a board that cannot be made says why, and cannot be asked for", async () => {
  const { press, show } = openPage(title);
  await press("New campaign");
  show({ preview: { image: null, width: 0, height: 0, refusal: { code: "board-not-made", detail: "too wide" } } });
  expect(screen.getByRole("alert")).toHaveTextContent(/^Could not make that board\..* too wide$/);
  expect(button("Start campaign")).toBeDisabled();
});

test("a blank board joins the running campaign, and the dialogs go once it is open", async () => {
  const { press, user, show, requests } = await openBoards();
  await press("New board");
  await user.click(radio("Blank"));
  await user.click(screen.getByRole("option", { name: "Nothing" }));
  await user.click(radio("In the dark"));
  await user.type(field("Board’s name"), "Crypt{Enter}");
  expect(requests().at(-1)).toEqual({
    type: "makeBoard",
    into: { type: "thisCampaign" },
    name: "Crypt",
    source: { type: "blank", width: 32, height: 32, ground: null, backdrop: "dark" },
  });
  expect(dialog("New board")).toBeVisible();
  show(boards({ ...harbour, open: false }, { ...crypt, open: true }));
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("a blank board that starts a campaign takes its name", async () => {
  const { press, user, requests } = openPage(title);
  await press("New campaign");
  await user.click(radio("Blank"));
  await user.type(field("Campaign’s name"), "Crypt{Enter}");
  expect(requests().at(-1)).toMatchObject({ into: { type: "newCampaign", name: "Crypt" }, name: "Crypt" });
});

test("a ready-made board can start a campaign", async () => {
  const { press, user, requests } = openPage(title);
  await press("New campaign");
  await user.click(radio("Ready-made"));
  await press("Start campaign");
  expect(requests().at(-1)).toMatchObject({ type: "makeBoard", source: { type: "showcase", id: "harbour" } });
});

test("two taps in Explore make a board from here, which can also go into a saved campaign", async () => {
  const saves = returning.saves.map((save, index) => ({ ...save, name: `Game ${index}`, gameMaster: index === 0 }));
  const { press, user, requests } = openPage({ ...playing, catalogue, saves });
  await press("Make a board from here");
  await press("Start campaign");
  await press(/^Goes into/);
  expect(screen.getAllByRole("menuitem").map(({ textContent }) => textContent)).toEqual(["A new campaign", "Game 0"]);
  await user.click(screen.getByRole("menuitem", { name: "Game 0" }));
  await press("Make board");
  const made = { type: "makeBoard", name: "", source: { type: "here", width: 64, height: 64 } };
  expect(withoutPreviews(requests())).toEqual([
    { ...made, into: { type: "newCampaign", name: "" } },
    { ...made, into: { type: "savedCampaign", save: saves[0]?.id } },
  ]);
});

test("opening a board keeps it private, and showing one asks first", async () => {
  const { press, requests } = await openBoards();
  const listed = (part: RegExp) =>
    within(screen.getByRole("region", { name: part }))
      .getAllByRole("listitem")
      .map((item) => item.getAttribute("aria-label"));
  expect([listed(/^On the table/), listed(/^Private/)]).toEqual([["Harbour town"], ["Crypt", "Marsh"]]);

  await press(named("Open Crypt in private"));
  await press(named("Show Crypt to the players"));
  expect(requests()).toEqual([{ type: "openBoard", board: "crypt" }]);
  await press("Show it");
  expect(requests().at(-1)).toEqual({ type: "showBoard", board: "crypt" });
});

test("a damaged board gives its cause, and can be neither opened nor shown", async () => {
  await openBoards();
  expect(screen.getByRole("listitem", { name: "Marsh" })).toHaveTextContent(/Damaged.*region 3\/4 fails its checksum/);
  expect(button(named("Open Marsh in private"))).toBeDisabled();
  expect(screen.queryByRole("button", { name: named("Show Marsh to the players") })).toBeNull();
});

test("the list stays when the board in hand is deleted, and offers to bring it back", async () => {
  const { choose, press, show, requests } = await openBoards({
    ...preparing,
    ...boards({ ...harbour, open: false }, { ...crypt, open: true }),
  });
  await choose("Crypt", "Duplicate");
  await choose("Crypt", "Delete");
  show(boards(harbour, { ...crypt, deleted: true }));
  await press(named("Bring back Crypt"));
  expect(requests()).toEqual(
    ["duplicateBoard", "deleteBoard", "restoreBoard"].map((type) => ({ type, board: "crypt" })),
  );

  await press(named("More for Harbour town"));
  expect(screen.queryByRole("menuitem", { name: "Delete" })).toBeNull();
});

test("a deleted board goes for good only after a question", async () => {
  const { press, requests } = await openBoards({ ...preparing, ...boards(harbour, { ...crypt, deleted: true }) });
  await press(/^Deleted/);
  await press(named("Delete Crypt for good"));
  expect(requests()).toEqual([]);
  await press("Delete for good");
  expect(requests()).toEqual([{ type: "purgeBoard", board: "crypt" }]);
});

test("the keys still work in the list after the focused board has moved", async () => {
  const { press, user, show } = await openBoards({ ...preparing, ...boards(harbour, { ...crypt, deleted: true }) });
  await press(/^Deleted/);
  await press(named("Bring back Crypt"));
  show(boards(harbour, crypt));
  await user.keyboard("{Escape}");
  expect(dialog("Boards")).toBeNull();
});

test("a refused name stays to be mended, and a name stays text", async () => {
  const { choose, user, show, requests } = await openBoards();
  const name = "<img src=x>";
  await choose("Crypt", "Rename");
  await user.clear(field("Board’s name"));
  await user.keyboard("{Enter}");
  show({ notices: errors({ code: "name-empty" }) });
  expect(field("Board’s name")).toHaveAccessibleDescription("Type a name first.");

  await user.keyboard(`${name}{Enter}`);
  expect(requests().at(-1)).toEqual({ type: "renameBoard", board: "crypt", name });
  show({ ...boards(harbour, { ...crypt, name }), notices: [] });
  expect(dialog("Rename")).toBeNull();
  expect(screen.getByText(name)).toBeVisible();
});

test("a long list can be searched", async () => {
  const many = Array.from({ length: 30 }, (_, level) => ({ ...crypt, id: `${level}`, name: `Level ${level}` }));
  const { user, requests } = await openBoards({ ...preparing, ...boards(harbour, ...many) });
  expect(screen.queryByText("Level 3")).toBeNull();
  await user.type(field("Search boards"), "level 17{Enter}");
  expect(requests()).toEqual([{ type: "openBoard", board: "17" }]);
});

test("a nearby game says which mode it is", () => {
  openPage({ ...returning, nearby: [{ ...nearbyGame, mode: "tabletop" }] });
  expect(button(/Smugglers/)).toHaveTextContent(/Tabletop.*are at the table/);
});
