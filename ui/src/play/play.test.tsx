// The HUD and the menu.

import { screen, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { button, openPage } from "../testing/page";
import { aboard, ashore, game, playing, returning } from "../testing/views";

const openGame = { ...game, open: true, invite: "skerry://reach" };

test("one switch opens the game, and then its invite can be copied", async () => {
  const { user, press, show, requests } = openPage(playing);
  const toggle = screen.getByRole("switch", { name: "Open to network" });
  await user.click(toggle);
  expect(requests()).toEqual([{ type: "setOpen", open: true }]);
  expect(toggle).not.toBeChecked();

  show({ game: openGame });
  expect(toggle).toBeChecked();
  await press("Copy invite");
  expect(await navigator.clipboard.readText()).toBe("skerry://reach");
  expect(await screen.findByText("Invite copied")).toBeVisible();
});

test("the invite is shown when the clipboard refuses it", async () => {
  const { press } = openPage({ ...playing, game: openGame });
  vi.spyOn(navigator.clipboard, "writeText").mockRejectedValue(new Error("not allowed"));
  await press("Copy invite");
  expect(await screen.findByText("skerry://reach")).toBeVisible();
});

test("a guest sees the crew, and no switch", () => {
  openPage({ ...playing, game: { ...game, hosting: false } });
  const crew = within(screen.getByRole("region", { name: "Crew" }));
  expect(crew.getAllByRole("listitem").map((item) => item.textContent)).toEqual(["Puffinyou", "Tern"]);
  expect(crew.queryByRole("switch")).toBeNull();
});

test("markup in a name stays text", () => {
  const name = "<b>Anne</b> &amp; { $x }";
  openPage({
    ...playing,
    game: { ...game, name },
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

test("the first hint is not shown in the next game", () => {
  const { show } = openPage(playing);
  expect(screen.getByRole("status")).toHaveTextContent("click to walk");
  show(returning);
  show(playing);
  expect(screen.queryByRole("status")).toBeNull();
});

test("Escape opens and closes the menu", async () => {
  const { user } = openPage(playing);
  await user.keyboard("{Escape}");
  expect(button("Resume")).toHaveFocus();
  await user.keyboard("{Escape}");
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("the menu leads to full screen, the title, quitting and the controls", async () => {
  const { backend, press, requests } = openPage(playing);
  for (const name of ["Menu", "Full screen", "Leave game", "Quit", "Controls"]) await press(name);
  expect(backend.windowCalls).toEqual(["toggleFullscreen", "quit"]);
  expect(requests()).toEqual([{ type: "leave" }]);
  expect(screen.getByRole("dialog", { name: "Controls" })).toBeVisible();
});
