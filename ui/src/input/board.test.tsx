// What a board gets of the keys and the mouse, beyond what the world gets.

import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { button, openPage } from "../testing/page";
import { editing, mastering } from "../testing/tables";
import { playing } from "../testing/views";

const pressed = ({ backend }: ReturnType<typeof openPage>) =>
  backend.events.flatMap((event) => (event.type === "key" && event.down ? event.code : []));

test("bound chords go by their letter, with Ctrl or Command, and others stay with the system", async () => {
  const page = openPage(mastering);
  fireEvent.keyDown(document.body, { code: "KeyY", key: "z", ctrlKey: true });
  fireEvent.keyDown(document.body, { code: "KeyW", key: "w", ctrlKey: true });
  fireEvent.keyDown(document.body, { code: "KeyZ", key: "Z", metaKey: true, shiftKey: true });
  fireEvent.keyDown(document.body, { code: "AltLeft", key: "Alt", altKey: true });
  await expect.poll(() => pressed(page)).toEqual(["Control+KeyZ", "Control+Shift+KeyZ", "AltLeft"]);
});

test("Escape and Enter go to the board while it has a use for them, and to the page otherwise", async () => {
  const cursor = { x: 3, y: 4, tile: "oak", height: 2, piece: "g", pressed: false };
  const page = openPage(editing({ canCancel: true, cursor }));
  expect(screen.getByText(/Goblin.*Oak.*at height/)).toBeVisible();
  await page.user.keyboard("{Enter}{Escape}");
  expect(screen.queryByRole("dialog")).toBeNull();

  page.show(mastering);
  await page.user.keyboard("{Enter}");
  expect(screen.getByRole("textbox", { name: "Message" })).toHaveFocus();
  await page.user.keyboard("{Escape}{Escape}");
  expect(screen.getByRole("dialog", { name: "Menu" })).toBeVisible();
  expect(pressed(page)).toEqual(["Enter", "Escape"]);
});

test("what is typed in a field never reaches the tools, until Escape leaves it", async () => {
  const page = openPage(mastering);
  await page.user.keyboard("[Slash]bel{Control>}z{/Control}");
  expect(screen.getByRole("textbox", { name: "Search tiles" })).toHaveValue("bel");
  await page.user.keyboard("{Escape}r");
  expect(pressed(page)).toEqual(["KeyR"]);
});

test("tool keys work after a button, a tile or a stepper was clicked", async () => {
  const page = openPage(editing({ selectedPiece: "k" }));
  await page.press("Brush");
  await page.user.keyboard("l");
  await page.user.click(screen.getByRole("option", { name: "Oak" }));
  await page.user.keyboard("{ArrowUp}");
  await page.press("Pieces");
  await page.press(/Increase.*Hit points/);
  await page.user.keyboard("e");
  expect(pressed(page)).toEqual(["KeyL", "ArrowUp", "KeyE"]);
});

test("the arrows move along a toolbar that was reached by Tab", async () => {
  const page = openPage(mastering);
  await page.user.click(button("Move"));
  await page.user.keyboard("{Shift>}{Tab}{/Shift}{Tab}{ArrowRight}{Enter}");
  expect(page.requests()).toEqual([{ type: "useTool", tool: "piece" }]);
  expect(pressed(page)).toEqual(["ShiftLeft"]);
});

test.each([
  ["a board follows", mastering, ["move", "cancel", "down"]],
  ["the open world ignores", playing, ["down"]],
])("%s a mouse with no button held", async (_, view, phases) => {
  const { backend } = openPage(view);
  const world = screen.getByRole("application");
  fireEvent.pointerMove(world, { pointerType: "mouse" });
  fireEvent(world, new PointerEvent("pointerleave", { pointerType: "mouse" }));
  fireEvent.pointerDown(world, { pointerType: "mouse" });
  const pointing = () => backend.events.filter(({ type }) => type === "pointer");
  await expect.poll(pointing).toMatchObject(phases.map((phase) => ({ phase })));
});
