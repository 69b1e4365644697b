// Commanding an army through the page, and how a match is shown from its start to its result.

import { act, fireEvent, screen, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { DRIFT_MS } from "../api/drift";
import { contest, fighting, finished, idle, learning, lobby, orders, ours, theirs, veteran } from "../testing/battles";
import { button, named, openPage } from "../testing/page";
import { nearbyGame, newcomer } from "../testing/views";

type Page = ReturnType<typeof openPage>;

const actions = ({ backend }: Page) => backend.events.flatMap((event) => (event.type === "battle" ? event.action : []));
const pressed = ({ backend }: Page) =>
  backend.events.flatMap((event) => (event.type === "key" && event.down ? event.code : []));

test("a newcomer's quick match makes their profile first", async () => {
  const { press, user, requests } = openPage(newcomer);
  await press("Quick match");
  await user.click(screen.getByRole("menuitem", { name: "Hard bot" }));
  expect(requests()).toMatchObject([{ type: "setProfile" }, { type: "quickMatch", skill: "hard" }]);
});

test("only a nearby battle can be watched", async () => {
  const battle = { ...nearbyGame, id: "b", name: "Duel", mode: "battle", invite: "skerry://duel" };
  const { press, requests } = openPage({ ...veteran, nearby: [nearbyGame, battle] });
  await press(/^Watch/);
  expect(requests()).toEqual([{ type: "spectate", invite: "skerry://duel" }]);
});

test("buttons give orders, set the formation and the queue, and narrow the selection", async () => {
  const page = openPage(fighting);
  for (const name of ["Patrol", "Stop", "Box", "Queue switch", /^\W*Knight/, "Deselect"]) await page.press(name);
  expect(actions(page)).toEqual([
    { type: "arm", order: "patrol" },
    { type: "stop" },
    { type: "form", formation: "box" },
    { type: "toggleQueue" },
    { type: "narrow", kind: "knight" },
    { type: "deselect" },
  ]);
});

test("an order is offered only while the selection can take it", () => {
  const { show } = openPage(fighting);
  expect(button("Move")).toBeEnabled();
  expect(button("Attack ground")).toBeDisabled();
  show({ orders: idle });
  expect(button("Move")).toBeDisabled();
  show({ orders: { ...idle, side: null } });
  expect(screen.queryByRole("region", { name: "Orders" })).toBeNull();
});

test("wounds are shown a moment late, but an order in hand at once", async () => {
  const { show } = openPage(fighting);
  const wounded = { ...orders, selection: orders.selection.map((troop) => ({ ...troop, hitPoints: 60 })) };
  vi.useFakeTimers();
  show({ orders: wounded });
  expect(button(/^\W*Archer/)).toHaveAccessibleName(/100\W+health/);
  await act(() => vi.advanceTimersByTimeAsync(DRIFT_MS));
  expect(button(/^\W*Archer/)).toHaveAccessibleName(/25\W+health/);
  show({ orders: { ...wounded, armed: "patrol" } });
  expect(button("Patrol")).toBePressed();
});

test("the Delete button asks first", async () => {
  const page = openPage(fighting);
  await page.press("Delete");
  expect(actions(page)).toEqual([]);
  const question = screen.getByRole("alertdialog", { name: named("Delete 24 units") });
  await page.user.click(within(question).getByRole("button", { name: "Delete" }));
  expect(actions(page)).toEqual([{ type: "delete" }]);
});

test("a tap recalls a group, and sets a free one", async () => {
  const page = openPage(fighting);
  await page.press(named("Group 1: 8 units"));
  await page.press(named("Set group 2"));
  expect(actions(page)).toEqual([
    { type: "recall", group: 1 },
    { type: "assign", group: 2 },
  ]);
});

test("a long press sets a group anew, and does not recall it", async () => {
  const page = openPage(fighting);
  const group = button(named("Group 1: 8 units"));
  const finger = { pointerType: "touch", pointerId: 1, width: 20, height: 20 };
  vi.useFakeTimers();
  fireEvent.pointerDown(group, finger);
  await act(() => vi.advanceTimersByTimeAsync(1000));
  fireEvent.pointerUp(group, finger);
  await act(() => vi.advanceTimersByTimeAsync(1000));
  expect(actions(page)).toEqual([{ type: "assign", group: 1 }]);
});

test("digits go by their place, alone and in chords, whatever they type", async () => {
  const page = openPage(fighting);
  fireEvent.keyDown(document.body, { code: "Digit1", key: "&", ctrlKey: true });
  fireEvent.keyDown(document.body, { code: "Digit1", key: "!", ctrlKey: true, shiftKey: true });
  fireEvent.keyDown(document.body, { code: "Digit6", key: "-" });
  await expect.poll(() => pressed(page)).toEqual(["Control+Digit1", "Control+Shift+Digit1", "Digit6"]);
});

test("Escape cancels while there is anything to cancel, and then opens the menu", async () => {
  const page = openPage(fighting);
  await page.user.keyboard("{Escape}");
  expect(screen.queryByRole("dialog")).toBeNull();
  page.show({ orders: { ...orders, canCancel: false } });
  await page.user.keyboard("{Escape}");
  expect(screen.getByRole("dialog", { name: "Menu" })).toBeVisible();
  expect(pressed(page)).toEqual(["Escape"]);
});

test("the game is told where the minimap is, and that there is none under a dialog", async () => {
  const area = { x: 700, y: 600, width: 256, height: 128 };
  vi.spyOn(Element.prototype, "getBoundingClientRect").mockReturnValue(area as DOMRect);
  const { backend, press } = openPage(fighting);
  await press("Menu");
  expect(backend.events.flatMap((event) => (event.type === "minimap" ? [event.area] : []))).toEqual([area, null]);
});

test("the score, the clock, the hill and a stand-in are shown", () => {
  const sides = [ours, { ...theirs, name: "<b>Tern</b>" }];
  openPage({ ...fighting, contest: { ...contest, sides, hill: { holder: 1, holdSeconds: 45 } } });
  expect(screen.getByRole("timer")).toHaveTextContent("3:07");
  expect(
    within(screen.getByRole("group", { name: "Puffin" })).getByRole("img", { name: "One round won" }),
  ).toBeVisible();
  expect(screen.getByRole("img", { name: named("On the hill now, held for 30 of 45 seconds") })).toBeVisible();
  expect(screen.getByText(/stands in for .*<b>Tern<\/b>/)).toBeVisible();
});

test("a key and the menu pause the match, and let it go on", async () => {
  const { user, press, show, requests } = openPage(fighting);
  await user.keyboard("[F3]");
  show({ game: fighting.game && { ...fighting.game, paused: true } });
  await press("Menu");
  await user.click(within(screen.getByRole("dialog")).getByRole("button", { name: "Unpause" }));
  expect(requests()).toEqual([true, false].map((paused) => ({ type: "setPaused", paused })));
});

test("resigning asks first", async () => {
  const { press, requests } = openPage(fighting);
  await press("Menu");
  await press("Resign");
  expect(requests()).toEqual([]);
  await press("Resign");
  expect(requests()).toEqual([{ type: "resign" }]);
});

test.each([
  [0, true, "Victory"],
  [1, true, "Defeat"],
  [1, false, "Hard bot wins"],
  [null, true, "A draw"],
])("a win for team %s, when playing is %s, reads “%s”", (winner, you, words) => {
  const result = finished.result && { ...finished.result, winner };
  openPage({ ...finished, contest: { ...contest, phase: "over", sides: [{ ...ours, you }, theirs] }, result });
  expect(screen.getByRole("heading", { name: named(words) })).toBeVisible();
});

test("the graph's lines break between rounds, and differ in more than colour", () => {
  openPage(finished);
  const lines = [...screen.getByRole("img", { name: "Army strength" }).querySelectorAll(".graph-line")];
  expect(lines[0]?.querySelector("path")?.getAttribute("d")).toBe(
    "M0 0L125 125L250 250L375 375L500 500M500 0L625 125L750 250L875 375L1000 500",
  );
  expect(new Set(lines.map((line) => line.getAttribute("stroke-dasharray"))).size).toBe(2);
});

test("the result offers a rematch, and asks before leaving friends for the replay", async () => {
  const { press, requests } = openPage(finished);
  await press("Rematch");
  await press("Watch replay");
  expect(requests()).toEqual([{ type: "rematch" }]);
  await press("Leave and watch");
  expect(requests().at(-1)).toEqual({ type: "watchReplay", replay: "r1" });
});

test("a spectator can take an open slot during a match", async () => {
  const { press, requests } = openPage({ ...fighting, lobby: { ...lobby, stage: "playing", slot: null } });
  await press("Menu");
  await press("Take an army");
  expect(requests()).toEqual([{ type: "sit", slot: null }]);
});

test("the lesson names a step's key, can be skipped, and ends with a match on offer", async () => {
  const { press, show, requests } = openPage(learning);
  expect(screen.getByRole("region", { name: "Lesson" }).querySelector("kbd")).toHaveTextContent("A");
  await press("Skip");
  show({ lesson: { step: "finished", number: 12, of: 11, done: false, retries: 0 } });
  await press("Fight a bot");
  expect(requests()).toEqual([{ type: "skipStep" }, { type: "quickMatch", skill: "easy" }]);
});
