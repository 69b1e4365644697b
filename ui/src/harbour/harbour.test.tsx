// A harbour's business.

import { act, fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import type { ViewModel } from "../api/generated";
import { button, named, openPage } from "../testing/page";
import { tern } from "../testing/views";
import { goal, harbour, inPort, news } from "../testing/voyages";

async function openAt(name: string, view: ViewModel = inPort) {
  const page = openPage(view);
  await page.user.click(screen.getByRole("tab", { name }));
  return page;
}

test("the game opens the harbour, and Escape or the key that opened it asks to close it", async () => {
  const { user, showAndSettle, requests } = openPage({ ...inPort, harbour: { ...harbour, open: false } });
  expect(screen.queryByRole("dialog")).toBeNull();
  await showAndSettle({ harbour });
  expect(screen.getByRole("dialog", { name: "Saltwick Haven" })).toBeVisible();
  await user.keyboard("{Escape}e");
  expect(requests()).toEqual(Array(2).fill({ type: "setHarbourOpen", open: false }));
});

test("Escape closes it after the focused button has gone", async () => {
  const { requests } = openPage(inPort);
  await act(() => Promise.resolve(fireEvent.keyDown(document.body, { key: "Escape", code: "Escape" })));
  expect(requests()).toEqual([{ type: "setHarbourOpen", open: false }]);
});

test("the quay buys one good or all, repairs, and sells maps", async () => {
  const { press, requests } = openPage(inPort);
  for (const deal of ["Sell 2 silk for 140", "Sell all 176", "Repair 21", "Buy Treasure map 40"]) {
    await press(named(`${deal} gold`));
  }
  expect(requests()).toEqual([
    { type: "sell", good: "silk" },
    { type: "sell" },
    { type: "repair" },
    { type: "buy", purchase: "map" },
  ]);
});

test("the market lists what is in the hold, and what the harbour is short of", () => {
  openPage(inPort);
  expect(screen.getByRole("tabpanel")).toHaveTextContent(/sugar.*silk.*In demand.*Short of \Wpearls/);
  expect(screen.getByRole("tabpanel")).not.toHaveTextContent("spice");
});

test("it opens at the page that the goal leads to", () => {
  openPage({ ...inPort, goal: { ...goal, kind: "upgrade", purchase: "sails" } });
  expect(screen.getByRole("tab", { selected: true })).toHaveTextContent("Shipyard");
});

test("the shipyard compares figures, and says how much gold is lacking", async () => {
  const { press, requests } = await openAt("Shipyard");
  expect(screen.getByRole("img", { name: named("Speed from 7 2 to 7 8") })).toBeVisible();
  expect(button(/Brig/)).toHaveAccessibleDescription(named("You need 590 more gold"));
  await press(/Brig/);
  await press(/Faster sails/);
  expect(requests()).toEqual([{ type: "buy", purchase: "sails" }]);
});

test("a deal keeps the focus once it is done, and is confirmed", async () => {
  const { press, show } = openPage({ ...inPort, news: [news(1, "discovered", { name: "Saltwick Haven" })] });
  expect(screen.getByRole("status")).toBeEmptyDOMElement();
  await press(/Repair/);
  show({ harbour: { ...harbour, repair: { price: 0, obstacle: "undamaged" } }, news: [news(2, "repaired")] });
  expect(button("Repair")).toHaveFocus();
  expect(screen.getByRole("status")).toHaveTextContent("as good as new");
});

test("jobs are taken from the board, and friends are jumped to", async () => {
  const { user, press, requests } = await openAt("Jobs");
  await press(named("Take the job Take spice to Port Marram"));
  await user.click(screen.getByRole("tab", { name: "Friends" }));
  await press(named("Jump to them Tern"));
  expect(requests()).toEqual([
    { type: "takeJob", job: "d" },
    { type: "jumpTo", player: tern.id },
  ]);
});

test.each([
  ["Shipyard", "best ship afloat"],
  ["Jobs", "try the next harbour"],
  ["Friends", "Invite friends"],
])("with nothing to offer, %s says what to do", async (name, advice) => {
  await openAt(name, { ...inPort, harbour: { ...harbour, shipyard: [], jobs: [], friends: [] } });
  expect(screen.getByRole("tabpanel")).toHaveTextContent(advice);
});
