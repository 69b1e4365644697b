// The sea chart, by mouse, keyboard and touch.

import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { button, openPage } from "../testing/page";
import { charting, mark, sailing } from "../testing/voyages";
import { wayBetween } from "./geometry";
import { place } from "./marks";

async function openChart(view = charting) {
  // So narrow that the chart opens at two pixels to a unit.
  vi.stubGlobal("innerWidth", 600);
  const page = openPage(view);
  await page.user.keyboard("m");
  const frame = screen.getByRole("application", { name: /^The chart/ });
  /** A finger, so many pixels from the middle. */
  const at = (x: number, y: number, pointerId = 1) => ({
    pointerId,
    clientX: innerWidth / 2 + x,
    clientY: innerHeight / 2 + y,
  });
  const windows = () => page.requests().flatMap((request) => (request.type === "viewChart" ? [request.window] : []));
  return {
    ...page,
    frame,
    at,
    windows,
    deeds: () => page.requests().filter(({ type }) => type !== "viewChart"),
    tap(x: number, y: number) {
      fireEvent.pointerDown(frame, at(x, y));
      fireEvent.pointerUp(frame, at(x, y));
    },
    comesToRestAt: (x: number, y: number, zoom: number) =>
      waitFor(() => expect(windows().at(-1)).toMatchObject({ centre: { x, y }, zoom })),
  };
}

test("it asks for the sea round the player, shows the wait, and says when it closes", async () => {
  const { user, windows } = await openChart(sailing);
  expect(windows()[0]).toEqual({ centre: null, zoom: 2, width: innerWidth, height: innerHeight });
  expect(screen.getByRole("progressbar", { name: "Drawing…" })).toBeVisible();
  await user.keyboard("m");
  expect(windows().at(-1)).toBeNull();
});

test("a drag moves the chart and chooses nothing", async () => {
  const { frame, at, comesToRestAt } = await openChart();
  fireEvent.pointerDown(frame, at(0, 0));
  fireEvent.pointerMove(frame, at(100, -40));
  fireEvent.pointerUp(frame, at(100, -40));
  await comesToRestAt(950, 520, 2);
  expect(screen.queryByRole("button", { name: "Sail there" })).toBeNull();
});

test("a pinch keeps what is under each finger there", async () => {
  const { frame, at, comesToRestAt } = await openChart();
  fireEvent.pointerDown(frame, at(0, 0));
  fireEvent.pointerDown(frame, at(100, 0, 2));
  fireEvent.pointerMove(frame, at(150, 0, 2));
  await comesToRestAt(1000, 500, 3);
});

test("the wheel zooms about the pointer, as far as the game allows", async () => {
  const { frame, at, comesToRestAt } = await openChart();
  fireEvent.wheel(frame, { ...at(200, 0), deltaY: -5000 });
  await comesToRestAt(1050, 500, 4);
});

test("a tap near a mark chooses the mark, to sail to", async () => {
  const page = await openChart();
  page.tap(105, -55);
  expect(screen.getByRole("heading", { name: "Saltwick Haven" })).toBeVisible();
  await page.press("Sail there");
  expect(page.deeds()).toEqual([{ type: "sailTo", at: { x: 1048, y: 468 } }]);
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("a place is found, chosen and pinned by keyboard alone", async () => {
  const { user, frame, deeds } = await openChart();
  await user.keyboard("{ArrowLeft>3/}{ArrowUp}{Enter}");
  expect(button("Sail there")).toHaveFocus();
  await user.keyboard("{Tab}{Enter}my <cove>{Enter}");
  expect(deeds()).toEqual([{ type: "pin", at: { x: 952, y: 484 }, name: "my <cove>" }]);
  expect(frame).toHaveFocus();
});

test("Escape lets go of the chosen place before it closes the chart", async () => {
  const { user } = await openChart();
  await user.keyboard("{Enter}{Escape}");
  expect(screen.getByRole("dialog")).not.toHaveTextContent("Sail there");
  await user.keyboard("{Escape}");
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("a listed place can be unpinned or made the goal", async () => {
  const { user, press, deeds } = await openChart();
  for (const [name, deed] of [
    ["Good fishing", "Remove pin"],
    ["Saltwick Haven", "Set as goal"],
  ] as const) {
    await press("Places and players");
    await user.click(screen.getByRole("menuitem", { name }));
    await press(deed);
  }
  expect(deeds()).toEqual([
    { type: "unpin", pin: "pin" },
    { type: "follow", id: "haven" },
  ]);
});

test("a name gives way to one that matters more, and marks out of the frame are left out", () => {
  const marks = [
    mark("under", "island", "Gannet Holm", 4, 6),
    mark("wreck", "wreck", "The Widow", 30, 0),
    mark("haven", "harbour", "Saltwick Haven", 0, 0),
    mark("far", "harbour", "Port Marram", 900, 0),
  ];
  const placed = place(marks, { centre: { x: 0, y: 0 }, zoom: 1, width: 400, height: 400 }, 16);
  expect(placed.map(({ id, isNamed }) => [id, isNamed])).toEqual([
    ["haven", true],
    ["wreck", false],
  ]);
});

test("a distance is in tiles, though the chart is seen at a slant", () => {
  expect(wayBetween({ x: 0, y: 0 }, { x: 10, y: 5 })).toEqual({ bearing: 117, tiles: 10 });
});
