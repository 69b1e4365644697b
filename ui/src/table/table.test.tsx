// The dock, the banners, the notes, and the game master's say.

import { cleanup, fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { errors, named, openPage } from "../testing/page";
import { editing, mastering, seated, table } from "../testing/tables";

const openPanel = () => document.querySelector(".panel")?.getAttribute("aria-label");

test("a player who is cut off from the table is not said to be sailing", () => {
  openPage({ ...seated, game: seated.game ? { ...seated.game, connection: "alone" } : null });
  expect(screen.getByText("Out of touch with the others")).toBeVisible();
});

test("an area is chosen by its place on the board, though one before it is not listed", async () => {
  const rect = { x: 0, y: 0, width: 2, height: 2 };
  const { press, requests } = openPage({ ...mastering, areas: [{ place: 3, name: "Vault", rect }] });
  await press("Table");
  await press(/Edit.*Vault/);
  expect(requests().at(-1)).toEqual({ type: "selectArea", area: 3 });
});

test("panels have keys, and follow the tool in hand unless they were closed for it", async () => {
  const { user, show } = openPage(mastering);
  await user.keyboard("[F5]");
  expect(openPanel()).toBe("Dice");
  show(editing({ tool: "piece" }));
  expect(openPanel()).toBe("Pieces");
  show(editing({ tool: "brush" }));
  expect(openPanel()).toBe("Tiles");
  await user.keyboard("[F2]");
  show(editing({ tool: "line" }));
  expect(openPanel()).toBeUndefined();
});

test("a private board says so, and is shown only once that is confirmed", async () => {
  const { press, requests } = openPage({ ...mastering, table: { ...table, private: true } });
  expect(screen.getByText("Private board")).toBeVisible();
  await press("Show players");
  expect(requests()).toEqual([]);
  await press("Show it");
  expect(requests()).toEqual([{ type: "showBoard", board: table.board }]);
});

test("players are told while the game master is away", () => {
  const { show } = openPage(seated);
  expect(screen.queryByText("The game master is away")).toBeNull();
  show({ table: { ...table, gameMaster: false, gameMasterPresent: false } });
  expect(screen.getByText("The game master is away")).toBeVisible();
});

test("the game master covers the board, lets a player build, and gives them their old device's pieces", async () => {
  const { user, press, requests } = openPage(mastering);
  for (const name of ["Table", "Cover all", named("Tern may build"), "The quay", /Give pieces.*Old phone/])
    await press(name);
  await user.click(screen.getByRole("menuitem", { name: "Tern" }));
  await press("Give");
  expect(requests()).toEqual([
    { type: "fogAll", covered: true },
    { type: "letBuild", player: "2", allowed: true },
    { type: "centreOn", x: 14, y: 22 },
    { type: "givePieces", from: "old", to: "2" },
  ]);
});

test("all fog is lifted before the players only once that is confirmed", async () => {
  const { press, requests } = openPage(mastering);
  for (const name of ["Table", "Lift all"]) await press(name);
  expect(requests()).toEqual([]);
  await press("Lift all");
  expect(requests()).toEqual([{ type: "fogAll", covered: false }]);
});

test("notes save themselves when the typing pauses, and refuse what does not fit", async () => {
  const { press, requests } = openPage(mastering);
  await press("Notes");
  const pad = screen.getByRole("textbox", { name: "On this board" });
  fireEvent.change(pad, { target: { value: "A trap" } });
  fireEvent.change(pad, { target: { value: "é".repeat(501) } });
  expect(screen.getByRole("alert")).toHaveTextContent("does not fit");
  await expect.poll(requests).toEqual([{ type: "setBoardNotes", text: "A trap" }]);
});

test("notes are saved when their panel closes, but never onto another board", async () => {
  const { press, show, requests } = openPage(mastering);
  await press("Notes");
  fireEvent.change(screen.getByRole("textbox", { name: "On this board" }), { target: { value: "A trap" } });
  show({ table: { ...table, board: "other" } });
  fireEvent.change(screen.getByRole("textbox", { name: "On the campaign" }), { target: { value: "A debt" } });
  fireEvent.keyDown(document.body, { code: "F6" });
  await expect.poll(requests).toEqual([{ type: "setOwnNotes", text: "A debt" }]);
});

test("the guide goes on where it was left, and never comes back once read", async () => {
  await openPage(mastering).press("Next");
  cleanup();
  const { press } = openPage(mastering);
  expect(screen.queryByText(/This board is yours/)).toBeNull();
  for (const name of ["Next", "Got it"]) await press(name);
  cleanup();
  openPage(mastering);
  expect(screen.queryByRole("button", { name: /^(Next|Got it)$/ })).toBeNull();
});

test("a refusal is shown once, as a sentence", () => {
  openPage({ ...seated, notices: errors({ code: "refused", detail: "that piece is not yours" }) });
  expect(screen.getByRole("alert")).toHaveTextContent(/^\W?That piece is not yours\W?\.$/);
});
