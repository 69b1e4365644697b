// A voyage's HUD, its journal, and its islands.

import { act, screen, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { VoyageView } from "../api/generated";
import { button, errors, named, openPage } from "../testing/page";
import { aboard, playing, puffin, returning, tern, voyage } from "../testing/views";
import { building, goal, laden, news, plot, sailing, settled } from "../testing/voyages";

const picture = (words: string) => screen.getByRole("img", { name: named(words) });
/** The text as it is seen, without the marks that isolate its values. */
const seen = (element: HTMLElement) => element.textContent.replace(/[\u2068\u2069]/g, "");

test("the instruments give the hull, the hold, the hour and the wind", () => {
  openPage(sailing);
  expect(screen.getByRole("meter", { name: "Hull" })).toHaveAttribute("aria-valuenow", "48");
  expect(picture("Hold 5 of 10 crates")).toBeVisible();
  expect(picture("9 00 clear A fresh wind blows towards 4 o clock")).toBeVisible();
});

test("gold counts up to a new sum, which is spoken at once", () => {
  vi.useFakeTimers();
  const { show } = openPage(playing);
  show({ voyage: { ...voyage, gold: 130 } });
  const figures = Array.from({ length: 30 }, () => {
    act(() => void vi.advanceTimersByTime(50));
    return Number(picture("130 gold").textContent);
  });
  expect(figures).toEqual([...figures].sort((a, b) => a - b));
  expect(new Set(figures).size).toBeGreaterThan(10);
  expect(figures.at(-1)).toBe(130);
});

test("with reduced motion, gold does not count", () => {
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: true }));
  const { show } = openPage(playing);
  show({ voyage: { ...voyage, gold: 130 } });
  expect(picture("130 gold")).toHaveTextContent("130");
});

test("the goal is pointed to until it is reached", () => {
  const { show } = openPage(sailing);
  const card = screen.getByRole("region", { name: "Your goal" });
  expect(card).toHaveTextContent(/Sail to the treasure.*Tern Skerry.*40/);
  expect(picture("Your goal lies at 2 o clock")).toBeVisible();

  show({ goal: { ...goal, way: null } });
  expect(card).toHaveTextContent(/Find the X, and dig.*Match the map/);
  expect(screen.queryByRole("img", { name: /Your goal lies/ })).toBeNull();
});

test("pressing the goal sets a course, until there is nowhere to go", async () => {
  const { press, requests, show } = openPage(sailing);
  await press("Set a course for your goal");
  expect(requests()).toEqual([{ type: "sailToGoal" }]);
  show({ goal: { ...goal, way: null } });
  expect(screen.queryByRole("button", { name: "Set a course for your goal" })).toBeNull();
});

test("a goal that the player chose can be given up", async () => {
  const { press, requests } = openPage({ ...sailing, goal: { ...goal, kind: "visit", id: "pin", chosen: true } });
  await press("Give up this goal");
  expect(requests()).toEqual([{ type: "follow", id: null }]);
});

test("the sought map stays on screen until it is rolled up, and shows a wait until it is drawn", async () => {
  const { press, show } = openPage(sailing);
  expect(picture("A treasure map of Tern Skerry")).toBeVisible();
  await press("Roll up the map");
  expect(screen.queryByRole("img", { name: /A treasure map/ })).toBeNull();

  show({ goal: { ...goal, id: "m2" } });
  expect(button("Look closely at the map")).toHaveTextContent("Drawing…");
});

test("friends and threats off the screen are pointed to", () => {
  openPage({
    ...sailing,
    sightings: [
      { id: tern.id, kind: "friend", bearing: 180 },
      { id: "7", kind: "pirate", bearing: 90 },
    ],
  });
  expect(picture("Tern is at 6 o clock")).toBeVisible();
  expect(picture("A pirate sails at 3 o clock")).toBeVisible();
});

test("a hint shows its key as it is bound, and can be dismissed", async () => {
  const { press, requests } = openPage({
    ...sailing,
    hint: "dig",
    bindings: [{ control: "interact", keys: ["KeyG"] }],
  });
  expect(screen.getByRole("status")).toHaveTextContent(/^G \W*digs/);
  await press("Dismiss the hint");
  expect(requests()).toEqual([{ type: "dismissHint" }]);
});

test("only the player's own triumph gets a fanfare and shows its gold", () => {
  const who = "<b>Tern</b>";
  openPage({
    ...sailing,
    news: [news(1, "treasure-dug", { gold: 130 }), news(2, "pirate-sunk", { yours: false, who, gold: 70 })],
  });
  expect(seen(screen.getByRole("log", { name: "News" }))).toBe(
    `Treasure!Your spade strikes a chest.+130${who} sank a pirate`,
  );
});

test("a refusal says what to do", () => {
  openPage({ ...sailing, notices: errors({ code: "hindered", obstacle: "no-beach" }) });
  expect(screen.getByRole("alert")).toHaveTextContent("Sail closer to a beach");
});

test("a sinking says where the player will wake, and takes the guns away until then", () => {
  const { show } = openPage({ ...sailing, voyage: { ...laden, sunk: { wakesAt: "Saltwick", waitMs: 4000 } } });
  expect(seen(screen.getByRole("alert"))).toContain("You will wake at Saltwick");
  expect(screen.queryByRole("button", { name: "Fire" })).toBeNull();
  show({ voyage });
  expect(button("Fire")).toBeVisible();
});

test("a gunner has one gun, and may take the helm or leave", async () => {
  const crew = { captain: tern.id, helm: tern.id, gunners: [puffin.id], mayTakeHelm: true, mayLeave: true };
  const { backend, press, requests } = openPage({
    ...sailing,
    hud: { ...aboard, gunner: true, foeInRange: true },
    voyage: { ...laden, crew },
  });
  expect(picture("Tern at the helm")).toBeVisible();
  expect(screen.queryByRole("button", { name: /Fire to/ })).toBeNull();
  for (const name of ["Fire: a foe is in range", "Take helm", "Leave crew"]) await press(name);
  expect(backend.events).toEqual([{ type: "action", action: "fire" }]);
  expect(requests()).toEqual([{ type: "takeHelm" }, { type: "leaveCrew" }]);
});

test("the journal's key opens and closes it", async () => {
  const { user } = openPage(sailing);
  await user.keyboard("j");
  expect(screen.getByRole("dialog", { name: "Journal" })).toBeVisible();
  await user.keyboard("j");
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("another map can be made the goal", async () => {
  const { user, press, requests } = openPage(sailing);
  await press("Journal");
  await user.click(screen.getByRole("radio", { name: /Far Holm/ }));
  await press("Hunt for it");
  expect(requests()).toEqual([{ type: "follow", id: "m2" }]);
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("a job is dropped only once that is confirmed", async () => {
  const { user, press, requests } = openPage({ ...sailing, goal: { ...goal, kind: "deliver", id: "d" } });
  await press("Journal");
  const [first] = screen.getAllByRole("button", { name: "Drop the job" });
  await user.click(first ?? document.body);
  expect(requests()).toEqual([]);
  await user.click(within(screen.getByRole("alertdialog")).getByRole("button", { name: "Drop the job" }));
  expect(requests()).toEqual([{ type: "dropJob", job: "d" }]);
});

test.each([
  ["Maps", "Look out for bottles"],
  ["Jobs", "Every harbour has deliveries"],
  ["Ship", "Sail over crates"],
])("the journal's empty page of %s says how to fill it", async (name, advice) => {
  const { user, press } = openPage(playing);
  await press("Journal");
  await user.click(screen.getByRole("tab", { name }));
  expect(screen.getByRole("tabpanel")).toHaveTextContent(advice);
});

test("terms are chosen for a new voyage, and changed in the settings", async () => {
  const { user, press, show, requests } = openPage(returning);
  await press("New voyage");
  await user.click(screen.getByRole("radio", { name: "Peaceful" }));
  await press("Set sail");
  show(playing);
  for (const name of ["Menu", "Game settings"]) await press(name);
  await user.click(screen.getByRole("radio", { name: "Free-for-all" }));
  expect(requests()).toEqual([
    { type: "newGame", name: "", seed: "", terms: "peaceful" },
    { type: "setTerms", terms: "free-for-all" },
  ]);
});

test("an island is claimed, shared and built on from one dialog", async () => {
  const { user, press, show, requests } = openPage({
    ...playing,
    voyage: { ...laden, claim: { price: 150, obstacle: null } },
  });
  await user.keyboard("b");
  await press(named("Claim 150 gold"));
  show(settled);
  await user.click(screen.getByRole("switch", { name: "Tern" }));
  await press("Build");
  expect(requests()).toEqual([
    { type: "claim" },
    { type: "letBuildHere", player: tern.id, allowed: true },
    { type: "setBuilding", building: true },
  ]);
});

test("a visitor to another's island can only put to sea", async () => {
  const visiting: VoyageView = { ...laden, plot: { ...plot, ownerName: "Tern", yours: false } };
  const { press, requests } = openPage({ ...playing, voyage: visiting });
  await press("Island");
  expect(seen(screen.getByRole("dialog"))).toContain("belongs to Tern");
  expect(screen.queryByRole("button", { name: /Build|Give up/ })).toBeNull();
  await press("Put to sea");
  expect(requests()).toEqual([{ type: "putToSea" }]);
});

test("building has a table's tools and palette, and Escape ends it", async () => {
  const { user, press, requests } = openPage(building);
  await user.click(screen.getByRole("option", { name: "Oak" }));
  await press("Raise");
  await user.keyboard("{Escape}");
  expect(requests()).toEqual([
    { type: "chooseTile", tile: "oak" },
    { type: "useTool", tool: "raise" },
    { type: "setBuilding", building: false },
  ]);
  expect(screen.queryByRole("dialog")).toBeNull();
});
