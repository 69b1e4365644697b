// Letting others in, and keeping them out.

import { screen, within } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { button, openPage } from "../testing/page";
import { scan } from "../testing/qr";
import { game, openGame, playing, stranger } from "../testing/views";

test("a continued game that friends have played offers to open itself", async () => {
  const { press, requests } = openPage({ ...playing, question: { type: "reopen" } });
  expect(screen.getByRole("group", { name: "Playing with friends again?" })).toBeVisible();
  await press("Open to network");
  expect(requests()).toEqual([{ type: "answer", yes: true }]);
});

describe("the invite", () => {
  test("comes with the one switch that opens the game: as a code, a link and an address", async () => {
    const { user, press, show, requests } = openPage(playing);
    const toggle = screen.getByRole("switch", { name: "Open to network" });
    await user.click(toggle);
    expect(requests()).toEqual([{ type: "setOpen", open: true }]);
    expect(toggle).not.toBeChecked();

    show({ game: openGame });
    expect(toggle).toBeChecked();
    await press("Invite friends");
    expect(scan(screen.getByRole("img", { name: /QR code/ }))).toBe(openGame.invite);
    expect(screen.getByText("192.168.1.20:47800")).toBeVisible();
    await press("Copy invite");
    expect(await navigator.clipboard.readText()).toBe(openGame.invite);
    expect(await screen.findByText("Invite copied")).toBeVisible();
  });

  test("can be scanned with as many relays as it may hold", async () => {
    const key = "12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN";
    const relays = `/ip4/203.0.113.100/tcp/9983/p2p/${key}/p2p-circuit`.repeat(4);
    const invite = `skerry://join/${"ab".repeat(16)}/${key}/ip4/192.0.2.7/tcp/7537${relays}`;
    await openPage({ ...playing, game: { ...openGame, invite } }).press("Invite friends");
    expect(scan(screen.getByRole("img", { name: /QR code/ }))).toBe(invite);
  });

  test("is selected when the clipboard refuses it", async () => {
    const { press } = openPage({ ...playing, game: openGame });
    vi.spyOn(navigator.clipboard, "writeText").mockRejectedValue(new Error("not allowed"));
    await press("Invite friends");
    await press("Copy invite");
    await screen.findByText(/clipboard is out of reach/);
    expect(screen.getByRole("textbox", { name: "Invite link" })).toHaveSelection(openGame.invite ?? "");
  });

  test("of a closed game is withheld, and a guest has no switch to open it", async () => {
    const { press } = openPage({ ...playing, game: { ...openGame, open: false, hosting: false } });
    expect(screen.queryByRole("switch")).toBeNull();
    await press("Menu");
    await press("Invite friends");
    expect(screen.getByRole("dialog")).toHaveTextContent(/Ask the host/);
    expect(screen.queryByRole("switch", { name: "Open to network" })).toBeNull();
  });
});

describe("a knock", () => {
  const knocked = { ...openGame, knocks: [stranger, { ...stranger, id: "10", name: "Auk" }] };
  const take = (measure: string) => ({ type: "take", measure, player: stranger.id });

  test("leaves the keys with the game", async () => {
    const { backend, user, show, requests } = openPage(playing);
    await user.keyboard("{w>}");
    show({ game: knocked });
    expect(screen.getByRole("group", { name: /Skua. is knocking/ })).toHaveTextContent(/1\W? more waiting/);
    await user.keyboard("[Space>]");
    expect(backend.events).toMatchObject([{ code: "KeyW" }, { code: "Space" }]);
    expect(requests()).toEqual([]);
  });

  test("is answered by Tab, by its own keys or by a press, but not by typing", async () => {
    const { user, press, requests } = openPage({ ...playing, game: knocked });
    await user.keyboard("{Tab}{Enter}ny");
    await press("Not now");
    await user.keyboard("{Enter}any");
    expect(requests()).toEqual([take("admit"), take("decline"), take("admit"), take("decline")]);
  });

  test("can be answered while the invite is on show", async () => {
    const { press, show, requests } = openPage({ ...playing, game: openGame });
    await press("Invite friends");
    show({ game: knocked });
    await press("Let in");
    expect(requests()).toEqual([take("admit")]);
    expect(button("Copy invite")).toBeVisible();
  });
});

describe("the settings", () => {
  test("let anyone in, lock, pause and lift a ban", async () => {
    const { user, press, requests } = openPage({ ...playing, game: { ...game, banned: [stranger] } });
    await press("Menu");
    await press("Game settings");
    for (const toggle of within(screen.getByRole("dialog")).getAllByRole("switch")) await user.click(toggle);
    await press(/Lift ban on .Skua/);
    expect(requests()).toEqual([
      { type: "setEntry", entry: "anyone" },
      { type: "setLocked", locked: true },
      { type: "setPaused", paused: true },
      { type: "take", measure: "unban", player: stranger.id },
    ]);
  });

  test("close when the right to them is lost, and are not offered for hosting alone", async () => {
    const { press, showAndSettle } = openPage(playing);
    await press("Menu");
    await press("Game settings");
    await showAndSettle({ game: { ...game, hosting: true, mayGovern: false } });
    expect(screen.queryByRole("dialog")).toBeNull();
    await press("Menu");
    expect(screen.queryByRole("button", { name: "Game settings" })).toBeNull();
  });
});
