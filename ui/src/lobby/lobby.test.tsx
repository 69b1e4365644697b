// Arranging a match: slots, rules, the map and armies.

import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import type { LobbyView } from "../api/generated";
import { gathering, lobby, slots } from "../testing/battles";
import { tiledMap } from "../testing/campaigns";
import { button, named, openPage } from "../testing/page";

const open = (changes: Partial<LobbyView> = {}) => openPage({ ...gathering, lobby: { ...lobby, ...changes } });
const inSlot = (slot: string, name: RegExp) =>
  within(screen.getByRole("listitem", { name: slot })).getByRole("button", { name });

test("a slot's holder, team and colour can be changed", async () => {
  const { user, requests } = open();
  await user.click(inSlot("Normal bot", /Normal bot/));
  await user.click(screen.getByRole("menuitem", { name: "Hard bot" }));
  await user.click(inSlot("Normal bot", /^Team/));
  await user.click(screen.getByRole("radio", { name: named("Team 1") }));
  await user.click(inSlot("Puffin", /^Colour/));
  await user.click(screen.getByRole("radio", { name: "Pink heart" }));
  expect(requests()).toEqual([
    { type: "setSlot", slot: 1, bot: "hard" },
    { type: "setTeam", slot: 1, team: 0 },
    { type: "setColour", slot: 0, colour: 7 },
  ]);
});

test("a guest can get ready and move, but not arrange", async () => {
  const { user, press, requests } = open({
    mayArrange: false,
    slots: slots.map((it) => ({ ...it, mayChange: false })),
  });
  for (const name of ["Start", "Add a bot", "Choose a map"]) expect(screen.queryByRole("button", { name })).toBeNull();
  expect(inSlot("Normal bot", /^Team/)).toBeDisabled();
  await press("Ready");
  await user.click(inSlot("Open slot", /Open slot/));
  await user.click(screen.getByRole("menuitem"));
  expect(requests()).toEqual([
    { type: "setReady", ready: true },
    { type: "sit", slot: 2 },
  ]);
});

test("what holds the start up is said, and a countdown can be stopped", async () => {
  const { press, show, requests } = open({ obstacle: "all are on one team" });
  expect(screen.getByText("all are on one team")).toBeVisible();
  expect(button("Start")).toBeDisabled();
  show({ lobby: { ...lobby, mayStart: true } });
  await press("Start");
  show({ lobby: { ...lobby, stage: "starting", countdown: 3 } });
  expect(screen.getByText(named("Starting in 3"))).toBeVisible();
  await press("Cancel");
  expect(requests()).toEqual([{ type: "startMatch" }, { type: "backToLobby" }]);
});

test("the mode and the number of rounds are set", async () => {
  const { user, press, requests } = open();
  await user.click(screen.getByRole("radio", { name: "Hold the hill" }));
  await press(named("Increase: Best of"));
  expect(requests()).toEqual([
    { type: "configure", setting: { type: "format", value: "hill" } },
    { type: "configure", setting: { type: "bestOf", value: 5 } },
  ]);
});

test("units are bought one by one, as far as the budget goes, with their counters in view", async () => {
  const { user, press, requests } = open({ format: "budget" });
  await user.click(inSlot("Puffin", /Buy/));
  expect(screen.getByRole("heading", { name: "Knight" }).closest("li")).toHaveTextContent(/Loses to \W*spearmen/);
  expect(screen.queryByRole("textbox", { name: "Warship" })).toBeNull();
  await press(named("Increase: Archer"));
  await press(named("Increase: Catapult"));
  expect(requests()).toEqual([{ type: "changeArmy", slot: 0, change: { type: "add", kind: "archer", count: 1 } }]);
});

test("the map may be an arena, a campaign's board or a file", async () => {
  const { press, show, requests } = open();
  await press("Choose a map");
  await press("Coast");
  show({ campaignBoards: { save: "s", boards: [{ id: "b", name: "Crypt", image: null }] } });
  await press("Choose a map");
  await press("Crypt");
  show({ import: tiledMap });
  await press("Fight here");
  expect(requests().flatMap((request) => (request.type === "chooseMap" ? request.map : []))).toEqual([
    { type: "arena", kind: "coast", seed: null },
    { type: "campaign", save: "s", board: "b" },
    { type: "import" },
  ]);
});
