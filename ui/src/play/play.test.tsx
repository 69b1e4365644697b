// The HUD and the menu.

import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { button, errors, openPage } from "../testing/page";
import { aboard, ashore, game, playing, puffin, tern } from "../testing/views";

test("markup in a name stays text", () => {
  const name = "<b>Anne</b> &amp; { $x }";
  openPage({
    ...playing,
    game: { ...game, roster: [puffin, { ...tern, name }] },
    notices: [{ id: 0, error: false, notice: { code: "player-joined", name } }],
  });
  expect(screen.getByText(name).tagName).toBe("BDI");
  expect(screen.getByRole("region", { name: "Notices" })).toHaveTextContent(`\u2068${name}\u2069 joined`);
});

test("the buttons follow what the player can do", async () => {
  const { backend, press, show } = openPage(playing);
  expect(screen.queryByRole("button", { name: /Fire/ })).toBeNull();
  await press("Board");
  show({ hud: aboard });
  await press(/Fire to port/);
  show({ hud: { ...aboard, portReady: false } });
  expect(button(/Port guns reloading/)).toBeVisible();
  for (const name of [/Fire to starboard/, "Land", "Zoom in", "Zoom out"]) await press(name);

  expect(backend.events).toEqual(
    ["interact", "firePort", "fireStarboard", "interact", "zoomIn", "zoomOut"].map((action) => ({
      type: "action",
      action,
    })),
  );
});

test("a ship out of sight is pointed to", () => {
  const { show } = openPage({ ...playing, hud: { ...ashore, shipBearing: 270 } });
  expect(screen.getByRole("img", { name: /Your ship lies at \W9\W o’clock/ })).toBeVisible();
  show({ hud: ashore });
  expect(screen.queryByRole("img", { name: /Your ship/ })).toBeNull();
});

test("Escape opens and closes the menu", async () => {
  const { user } = openPage(playing);
  await user.keyboard("{Escape}");
  expect(button("Back to game")).toHaveFocus();
  await user.keyboard("{Escape}");
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("the menu leads to the title, quitting and the controls", async () => {
  const { backend, press, requests } = openPage(playing);
  for (const name of ["Menu", "Leave game", "Quit", "Controls"]) await press(name);
  expect(backend.windowCalls).toEqual(["quit"]);
  expect(requests()).toEqual([{ type: "leave" }]);
  expect(screen.getByRole("dialog", { name: "Controls" })).toBeVisible();
});

test("help and buttons show the keys as the game says they are bound", async () => {
  const { press, show } = openPage(playing);
  const keysOf = (name: string) =>
    Array.from(screen.getByText(name).parentElement?.querySelectorAll("kbd") ?? [], (key) => key.textContent).join(" ");
  await press("Controls");
  expect([keysOf("Walk"), keysOf("Run"), keysOf("Zoom")]).toEqual(["W A S D ↑ ← ↓ →", "Shift", "+ −"]);

  show({
    bindings: [
      { control: "interact", keys: ["KeyB"] },
      { control: "boardOrLand", keys: ["KeyG"] },
    ],
  });
  expect([keysOf("Walk"), keysOf("Board your ship")]).toEqual(["", "G"]);
  await press("Close");
  expect(button("Board").querySelector("kbd")).toHaveTextContent("B");
});

test("a strip says how the connection stands, and goes when it is steady", () => {
  const { show } = openPage(playing);
  for (const [connection, words] of [
    ["findingHost", /Handing over/],
    ["reconnecting", /Reconnecting/],
    ["alone", /Sailing apart/],
  ] as const) {
    show({ game: { ...game, connection } });
    expect(screen.getByText(words).closest("[aria-live]")).not.toBeNull();
  }
  show({ game });
  expect(screen.queryByText(/Handing over|Reconnecting|Sailing apart/)).toBeNull();
});

test("a paused game says so, and offers to go on only to those who may", async () => {
  const { press, show, requests } = openPage({ ...playing, game: { ...game, paused: true } });
  await press("Unpause");
  expect(requests()).toEqual([{ type: "setPaused", paused: false }]);

  show({ game: { ...game, paused: true, mayPause: false } });
  expect(screen.getByText("Paused")).toBeVisible();
  expect(screen.queryByRole("button", { name: "Unpause" })).toBeNull();
});

test("the ship's buttons are disabled while the game is paused", () => {
  const { show } = openPage({ ...playing, hud: aboard });
  for (const paused of [true, false]) {
    show({ game: { ...game, paused } });
    for (const name of [/Fire to port/, /Fire to starboard/, "Land"])
      expect(button(name)).toHaveProperty("disabled", paused);
  }
});

test("a link opened during a game can be followed or turned down", async () => {
  const { press, requests } = openPage({ ...playing, question: { type: "followLink" } });
  await press("Leave and join");
  await press("Stay here");
  expect(requests()).toEqual([
    { type: "answer", yes: true },
    { type: "answer", yes: false },
  ]);
});

test("a guest's newer copy can be taken or turned down", async () => {
  const { press, requests } = openPage({
    ...playing,
    question: { type: "takeNewer", from: "Tern", newerBySeconds: 4500 },
  });
  expect(screen.getByRole("group", { name: /Tern. has a newer copy/ })).toHaveTextContent(/1\W+h \W*15\W+min/);
  await press("Use theirs");
  await press("Keep ours");
  expect(requests()).toEqual([
    { type: "answer", yes: true },
    { type: "answer", yes: false },
  ]);
});

test("word of a copy kept under its own name can be dismissed", async () => {
  const { press, requests } = openPage({
    ...playing,
    notices: [{ id: 4, error: false, notice: { code: "copy-kept", name: "Ours (2)" } }],
  });
  expect(within(screen.getByRole("region", { name: "Notices" })).getByText(/Saved games.*Ours \(2\)/)).toBeVisible();
  await press("Dismiss");
  expect(requests()).toEqual([{ type: "dismissNotice", id: 4 }]);
});

test("firewall advice names the port as it would be typed", () => {
  openPage({ ...playing, notices: errors({ code: "firewalled", port: 47800 }) });
  expect(screen.getByRole("alert")).toHaveTextContent("47800");
});
