// Where everyone is, and what can be done to them.

import { act, screen, waitFor, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { RosterEntry, ViewModel } from "../api/generated";
import { button, openPage } from "../testing/page";
import { game, island, playing, puffin, sea, tern } from "../testing/views";

const withTern = (changes: Partial<RosterEntry>): ViewModel => ({
  ...playing,
  game: { ...game, roster: [puffin, { ...tern, ...changes }] },
});
const rows = (place: string) => within(screen.getByRole("list", { name: place })).getAllByRole("listitem");

test("the panel is headed by the player's place, and points the way to those elsewhere", () => {
  openPage({
    ...playing,
    places: [
      { place: island, players: [{ player: puffin.id, way: null }] },
      { place: sea, players: [{ player: tern.id, way: { bearing: 90, tiles: 1200 } }] },
    ],
  });
  expect(screen.getAllByRole("heading").map(({ textContent }) => textContent)).toEqual(["Gannet Holm2", "Amber Sound"]);
  expect(rows("Gannet Holm")).toHaveLength(1);
  const way = within(screen.getByRole("list", { name: "Amber Sound" })).getByRole("img", {
    name: /1,200\W+tiles\W+away, at \W?3\W? o’clock/,
  });
  expect(way.querySelector("svg")).toHaveStyle({ rotate: "90deg" });
});

test("marks say who owns, hosts, deputises, is away and is muted", () => {
  openPage(withTern({ rank: "deputy", away: true, muted: true }));
  expect(rows("Gannet Holm").map(({ textContent }) => textContent.split(/\s+/))).toEqual([
    ["Puffin", "you", "Owner", "Host"],
    ["Tern", "Deputy", "Away", "Muted"],
  ]);
});

test("a new place is named in a banner for a while", () => {
  vi.useFakeTimers();
  const { show } = openPage(playing);
  show({ place: sea });
  expect(screen.getByText("Open water").parentElement).toHaveTextContent("Amber Sound");
  act(() => void vi.advanceTimersByTime(6000));
  show({ place: { ...sea } });
  expect(screen.queryByText("Open water")).toBeNull();
});

test("the panel is folded on a phone, and follows the window's size", () => {
  const roomy = Object.assign(new EventTarget(), { matches: false });
  vi.stubGlobal("matchMedia", () => roomy);
  openPage(playing);
  expect(button(/Gannet Holm/)).toHaveAttribute("aria-expanded", "false");
  for (const matches of [true, false]) {
    roomy.matches = matches;
    act(() => void roomy.dispatchEvent(new Event("change")));
    expect(button(/Gannet Holm/)).toHaveAttribute("aria-expanded", String(matches));
  }
});

test("an unknown avatar is drawn as the default", () => {
  const { show } = openPage(withTern({ avatar: "captain" }));
  const picture = () => button(/^Tern/).querySelector("img")?.src;
  const captain = picture();
  show(withTern({ avatar: "deckhand" }));
  expect(picture()).not.toBe(captain);
  show(withTern({ avatar: "kraken" }));
  expect(picture()).toBe(captain);
});

test("a player's menu offers just what the game allows", async () => {
  const { user, press, requests } = openPage(withTern({ measures: ["unmute", "kick"] }));
  expect(screen.queryByRole("button", { name: /^Puffin/ })).toBeNull();
  await press(/^Tern/);
  expect(screen.getAllByRole("menuitem").map(({ textContent }) => textContent)).toEqual(["Unmute", "Kick out"]);
  await user.click(screen.getByRole("menuitem", { name: "Kick out" }));
  expect(requests()).toEqual([{ type: "take", measure: "kick", player: tern.id }]);
});

test("a player's menu works by keyboard, without steering", async () => {
  const { backend, user, requests } = openPage(playing);
  await user.keyboard("{Tab}{Tab}{Enter}{ArrowDown}{Enter}");
  expect(requests()).toEqual([{ type: "take", measure: "deputise", player: tern.id }]);
  expect(backend.events).toEqual([]);
});

test("a ban waits for a second word, and its dialog keeps the keys from the game", async () => {
  const { backend, user, press, requests } = openPage(playing);
  async function chooseBan() {
    await press(/^Tern/);
    await user.click(screen.getByRole("menuitem", { name: "Ban" }));
    expect(screen.getByRole("alertdialog", { name: "Ban this player?" })).toHaveTextContent("Tern");
    await waitFor(() => expect(button("Cancel")).toHaveFocus());
  }
  for (const keys of ["w{Escape}", "{Enter}"]) {
    await chooseBan();
    await user.keyboard(keys);
    expect([screen.queryByRole("alertdialog"), screen.queryByRole("dialog")]).toEqual([null, null]);
  }
  expect([requests(), backend.events]).toEqual([[], []]);

  await chooseBan();
  await press("Ban");
  expect(requests()).toEqual([{ type: "take", measure: "ban", player: tern.id }]);
});

test("those who can hear the player are marked", () => {
  const { show } = openPage(playing);
  expect(button(/^Tern/)).toContainElement(screen.getByRole("img", { name: "Can hear you" }));
  show(withTern({ hearsYou: false }));
  expect(screen.queryByRole("img", { name: "Can hear you" })).toBeNull();
});
