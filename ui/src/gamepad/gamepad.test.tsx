// A simulated gamepad, on a voyage and in menus.

import { act, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import type { ViewModel } from "../api/generated";
import { button, openPage } from "../testing/page";
import { aboard, playing } from "../testing/views";
import { charting } from "../testing/voyages";
import { nextStop, type Stop } from "./focus";

const PLACES = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, rt: 7, view: 8, start: 9, up: 12, left: 14, right: 15 };
const sailing: ViewModel = { ...playing, hud: aboard };

afterEach(() => Reflect.deleteProperty(navigator, "getGamepads"));

function plugIn(view: ViewModel) {
  const pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  const pads: (typeof pad | null)[] = [null, pad];
  Object.defineProperty(navigator, "getGamepads", { value: () => pads, configurable: true });
  // jsdom lays nothing out.
  vi.spyOn(Element.prototype, "getBoundingClientRect").mockReturnValue(new DOMRect(0, 0, 44, 44));
  Element.prototype.scrollIntoView = () => undefined;
  vi.useFakeTimers({ toFake: ["requestAnimationFrame", "cancelAnimationFrame"] });
  const page = openPage(view);

  const wait = (ms = 50) => act(() => vi.advanceTimersByTimeAsync(ms));
  async function tap(name: keyof typeof PLACES, ms?: number) {
    pad.buttons[PLACES[name]] = { pressed: true };
    await wait(ms);
    pad.buttons[PLACES[name]] = { pressed: false };
    await wait();
  }
  function tilt(x: number, y: number) {
    pad.axes = [x, y, 0, 0];
    return wait();
  }
  const sent = () => page.backend.events.filter(({ type }) => type !== "blur");
  return { ...page, pads, tap, tilt, wait, sent };
}

test("the stick steers, past its dead zone, until a menu opens or the pad is pulled out", async () => {
  const { pads, tap, tilt, wait, sent } = plugIn(sailing);
  const [going, resting] = [
    { type: "stick", x: 0.5, y: -0.25 },
    { type: "stick", x: 0, y: 0 },
  ];
  await tilt(0.1, 0.1);
  await tilt(0.5, -0.25);
  expect(sent()).toEqual([going]);
  await tap("start");
  expect(screen.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await tap("b");
  pads.length = 0;
  await wait();
  expect(sent()).toEqual([going, resting, going, resting]);
});

test("buttons act once, but the guns go on firing while one is held", async () => {
  const { tap, sent } = plugIn(sailing);
  const actions = () => sent().map((event) => "action" in event && event.action);
  await tap("a", 1000);
  for (const name of ["b", "lb", "rb", "up"] as const) await tap(name);
  expect(actions()).toEqual(["interact", "boardOrLand", "firePort", "fireStarboard", "zoomIn"]);
  await tap("rt", 1000);
  expect(actions().filter((action) => action === "fire").length).toBeGreaterThan(3);
});

test("the chart and the maps open and close by their buttons, and the stick moves the chart", async () => {
  const { tap, tilt, sent, requests } = plugIn(charting);
  await tap("y");
  expect(screen.getByRole("dialog", { name: "Journal" })).toBeVisible();
  await tap("y");
  await tap("view");
  await tilt(1, 0);
  await tilt(0, 0);
  const isMoved = () => requests().some((it) => it.type === "viewChart" && it.window?.centre);
  await act(() => expect.poll(isMoved).toBe(true));
  await tap("view");
  expect([screen.queryByRole("dialog"), sent()]).toEqual([null, []]);
});

test("in a dialog it presses, turns pages, moves a slider and goes back, and the game gets none of it", async () => {
  const { tap, sent, requests } = plugIn(sailing);
  await tap("start");
  act(() => button("Settings").focus());
  await tap("a");
  await tap("rb");
  act(() => screen.getByRole("slider", { name: "Music" }).focus());
  await tap("right");
  expect(requests()).toEqual([{ type: "changeSetting", to: { musicVolume: 65 } }]);
  await tap("b");
  expect(screen.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await tap("b");
  expect([screen.queryByRole("dialog"), sent()]).toEqual([null, []]);
});

test("prompts show the pad's buttons until a key is pressed", async () => {
  const { tap, user } = plugIn(sailing);
  const cap = () => button(/^Land/).querySelector("kbd");
  await tap("up");
  expect(cap()).toHaveTextContent("A");
  await user.keyboard("z");
  expect(cap()).toHaveTextContent("E");
});

test("the focus goes straight ahead sooner than to something nearer at the side, and stops at the edge", () => {
  const at = (x: number, y: number): Stop => ({
    control: document.createElement("button"),
    box: new DOMRect(x, y, 100, 40),
    scroller: null,
  });
  const [from, aside, below] = [at(0, 0), at(150, 50), at(0, 150)];
  const stops = [from, aside, below];
  expect(nextStop(from, stops, "down")).toBe(below);
  expect(nextStop(from, stops, "right")).toBe(aside);
  expect(nextStop(from, stops, "up")).toBeUndefined();
});
