// Framing and saving a picture, in jsdom's window of 1024×768.

import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { openPage } from "../testing/page";
import { playing } from "../testing/views";
import { between, MIN_SIDE, move, moveBottomRight, moveTopLeft } from "./area";

test("the whole view is saved unless an area is chosen, and the path is shown", async () => {
  const { user, show, requests } = openPage(playing);
  await user.keyboard("p{Enter}");
  expect(requests()).toEqual([{ type: "export", area: null, scale: 2 }]);
  expect(screen.getByText("Saving the picture…")).toBeVisible();

  show({ notices: [{ id: 0, error: false, notice: { code: "exported", path: "Pictures/reach.png" } }] });
  expect(screen.getByText("Pictures/reach.png")).toBeVisible();
  expect(screen.queryByText("Saving the picture…")).toBeNull();
});

test("an area is dragged out in any direction", async () => {
  const { user, press, requests } = openPage(playing);
  await press("Take a picture");
  const target = document.querySelector(".picture-sheet") ?? undefined;
  await user.pointer([
    { keys: "[MouseLeft>]", target, coords: { clientX: 500, clientY: 400 } },
    { coords: { clientX: 100, clientY: 250 } },
    { keys: "[/MouseLeft]" },
    { coords: { clientX: 900, clientY: 700 } },
  ]);
  await user.click(screen.getByRole("radio", { name: /4/ }));
  await press("Save picture");
  expect(requests()).toEqual([{ type: "export", area: { x: 100, y: 250, width: 400, height: 150 }, scale: 4 }]);
});

test("an area is moved and resized by keyboard", async () => {
  const { user, press, requests } = openPage(playing);
  await user.keyboard("p");
  await press("Area");
  const back = "{Shift>}{Tab}{/Shift}";
  await user.keyboard(`${back}{ArrowRight}${back}{ArrowUp}${back}{Shift>}{ArrowLeft}{/Shift}`);
  await press("Save picture");
  expect(requests()).toEqual([{ type: "export", area: { x: 255, y: 176, width: 528, height: 304 }, scale: 2 }]);
});

test("an area never leaves the window or collapses", () => {
  const window = { width: 400, height: 300 };
  const area = { x: 100, y: 100, width: 100, height: 100 };
  const pulls = [-1000, -100, 0, 100, 1000].flatMap((x, _, all) => all.map((y) => ({ x, y })));
  const results = pulls.flatMap((pull) => [
    between(area, pull, window),
    ...[move, moveTopLeft, moveBottomRight].map((adjust) => adjust(area, pull, window)),
  ]);
  for (const { x, y, width, height } of results) {
    expect(Math.min(x, y, window.width - x - width, window.height - y - height)).toBeGreaterThanOrEqual(0);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(MIN_SIDE);
  }
});
