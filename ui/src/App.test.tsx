// The page as a whole: accessibility, and failures that stop play.

import { act, screen } from "@testing-library/react";
import axe from "axe-core";
import { expect, test, vi } from "vitest";
import type { ViewModel } from "./api/generated";
import { fighting, finished, gathering, learning, lobby, veteran, watching } from "./testing/battles";
import { backup, drawnMap, preparing, tiledMap } from "./testing/campaigns";
import { FakeBackend } from "./testing/fakeBackend";
import { button, errors, openPage } from "./testing/page";
import { advantage, editing, mastering, seated, table } from "./testing/tables";
import { aboard, game, nearbyGame, newcomer, openGame, playing, returning, said, stranger } from "./testing/views";
import { building, charting, inPort, laden, news, sailing, settled } from "./testing/voyages";

const atSea: ViewModel = {
  ...sailing,
  hud: { ...aboard, shipBearing: 90 },
  hint: "fire",
  sightings: [{ id: "2", kind: "friend", bearing: 0 }],
  news: [news(1, "sold", { gold: 9 }), news(2, "treasure-dug", { gold: 130 })],
  notices: errors({ code: "firewalled", port: 47800 }),
};
const talking: ViewModel = { ...playing, chat: [said(1, "Ahoy"), said(2, "Land!", { channel: "everyone" })] };

test.each<[string, ViewModel, (string | RegExp)[]]>([
  ["the first title screen", { ...newcomer, nearby: [nearbyGame], notices: errors({ code: "name-empty" }) }, []],
  ["a returning player's title screen", returning, []],
  ["a new voyage", returning, ["New voyage"]],
  ["the saved games", returning, ["Saved games"]],
  ["those played with", returning, ["Played with"]],
  ["what to try", returning, ["What to try"]],
  ["joining", { ...returning, screen: "joining" }, []],
  ["knocking", { ...returning, screen: "knocking" }, []],
  [
    "a running copy",
    { ...returning, screen: "loading", question: { type: "joinRunning", name: "Ours", players: [] } },
    [],
  ],
  ["the HUD", atSea, []],
  [
    "a paused game with a knock",
    { ...playing, game: { ...game, paused: true, connection: "alone", knocks: [stranger] } },
    [],
  ],
  ["a sinking", { ...sailing, voyage: { ...laden, sunk: { wakesAt: null, waitMs: 4000 } } }, []],
  ["a harbour", inPort, []],
  ["a shipyard", inPort, ["Shipyard"]],
  ["a job board", inPort, ["Jobs"]],
  ["passage to friends", inPort, ["Friends"]],
  ["the journal's maps", sailing, ["Journal"]],
  ["the journal's jobs", sailing, ["Journal", "Jobs"]],
  ["the journal's ship", sailing, ["Journal", "Ship"]],
  ["the chart", charting, ["Chart"]],
  ["a claimed island", settled, ["Build"]],
  ["building", building, []],
  ["a newer copy", { ...playing, question: { type: "takeNewer", from: "Tern", newerBySeconds: 90 } }, []],
  ["the closed chat", talking, []],
  ["the open chat", talking, [/^Chat/]],
  ["a player's menu", playing, [/^Tern/]],
  ["the invite", { ...playing, game: openGame }, ["Invite friends", "Friends cannot get in?"]],
  ["the settings", { ...playing, game: { ...game, banned: [stranger] } }, ["Menu", "Game settings"]],
  ["the menu", playing, ["Menu"]],
  ["the controls", playing, ["Controls"]],
  ["picture mode", playing, ["Take a picture", "Area"]],
  [
    "a private board, with the palette",
    { ...editing({ tool: "scatter", brushSize: 5 }), table: { ...table, private: true } },
    [],
  ],
  ["a piece's details", editing({ selectedPiece: "k" }), ["Pieces", "Change the figure"]],
  ["the list of pieces", editing({ tool: "fog", brushSize: 5 }), ["Pieces"]],
  ["a new piece", editing({ tool: "piece" }), ["Pieces"]],
  ["the turn order", editing({ tool: "select" }), ["Turns"]],
  ["the dice", { ...seated, chat: [said(1, "2d20kh1-3", { roll: advantage })] }, ["Dice"]],
  ["the notes", editing({ tool: "area", selectedArea: 0 }), ["Notes"]],
  ["the game master's panel", editing({ tool: "rectangle" }), ["Table"]],
  ["a table's controls", mastering, ["Controls"]],
  ["the boards", preparing, ["Boards", /^Deleted/]],
  ["a new board", preparing, ["Boards", "New board"]],
  ["a board from here", playing, ["Make a board from here"]],
  ["an imported map", { ...returning, import: tiledMap }, []],
  ["a battle map's grid", { ...preparing, import: drawnMap() }, []],
  ["a backup", { ...returning, import: backup }, []],
  ["an export", preparing, ["Menu", "Export"]],
  ["a lobby", gathering, []],
  ["the choice of a map", gathering, ["Choose a map"]],
  ["buying an army", { ...gathering, lobby: { ...lobby, format: "budget", slots: lobby.slots.slice(0, 1) } }, [/Buy/]],
  ["a match", fighting, []],
  ["a battle's controls", fighting, ["Controls"]],
  ["a battle's players", fighting, ["Menu", "Players"]],
  ["a result", finished, []],
  ["the lesson", learning, []],
  ["the replays", veteran, ["Replays"]],
  ["a replay", watching, []],
  ["taking over", watching, ["Take over from here"]],
  ["the keys", veteran, ["Settings", "Controls", "Change keys"]],
])("axe finds nothing wrong with %s", async (_, view, buttons) => {
  const { user } = openPage(view);
  for (const name of buttons) await user.click(screen.queryByRole("tab", { name }) ?? button(name));
  // jsdom paints nothing, so it has no contrast to measure.
  const { violations } = await axe.run(document.body, { rules: { "color-contrast": { enabled: false } } });
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
});

test("a graphics failure is explained with its cause, until the graphics come back", async () => {
  const { backend, press } = openPage(newcomer);
  act(() => {
    backend.reportGraphics("no adapter was found");
  });
  expect(screen.getByRole("alert")).toHaveTextContent(/cannot draw the world.*graphics driver.*no adapter was found/);
  await press("Quit");
  expect(backend.windowCalls).toEqual(["quit"]);

  act(() => {
    backend.reportGraphics(null);
  });
  expect(screen.getByRole("button", { name: "Set sail" })).toBeVisible();
});

test("a back end that cannot be reached is explained", async () => {
  const backend = new FakeBackend();
  vi.spyOn(backend, "watchView").mockRejectedValue("the game thread has stopped");
  openPage(newcomer, backend);
  expect(await screen.findByRole("alert")).toHaveTextContent(/did not start properly.*the game thread has stopped/);
});
