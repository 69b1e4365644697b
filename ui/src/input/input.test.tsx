// What reaches the game, what reaches the controls, and what reaches neither.

import { fireEvent, screen } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { button, openPage } from "../testing/page";
import { aboard, newcomer, playing } from "../testing/views";

const down = (code: string) => ({ type: "key", code, down: true });
const up = (code: string) => ({ type: "key", code, down: false });
const blur = { type: "blur" };
const world = () => screen.getByRole("application", { name: "The world" });

/** Holds back animation frames until the returned function is called. */
function holdFrames() {
  const frames: FrameRequestCallback[] = [];
  vi.stubGlobal("requestAnimationFrame", (frame: FrameRequestCallback) => frames.push(frame));
  return () => {
    for (const frame of frames.splice(0)) frame(0);
  };
}

describe("keys", () => {
  test("go by their place on the keyboard, without repeats and without waiting for a frame", async () => {
    const { backend } = openPage(playing);
    holdFrames();
    fireEvent.keyDown(document.body, { code: "KeyW", key: "z" });
    fireEvent.keyDown(document.body, { code: "KeyW", key: "z", repeat: true });
    fireEvent.keyUp(document.body, { code: "KeyW", key: "z" });
    await expect.poll(() => backend.events).toEqual([down("KeyW"), up("KeyW")]);
  });

  test("are named in hints as the player's keyboard prints them", () => {
    openPage({ ...playing, hud: aboard });
    fireEvent.keyDown(document.body, { code: "KeyQ", key: "a" });
    expect(button(/Fire to port/).querySelector("kbd")).toHaveTextContent("A");
  });

  test("zoom by the signs that they type, wherever the layout puts those", async () => {
    const { backend } = openPage(playing);
    fireEvent.keyDown(document.body, { code: "Minus", key: "+" });
    fireEvent.keyDown(document.body, { code: "Slash", key: "-" });
    await expect.poll(() => backend.events).toEqual([down("Equal"), down("Minus")]);
  });

  test("stay with a text field", async () => {
    const { backend, user } = openPage(newcomer);
    await user.type(screen.getByRole("textbox"), "wasd");
    expect(backend.events).toEqual([]);
  });

  test("are let go when a dialog opens, and ignored until it closes", async () => {
    const { backend, user } = openPage(playing);
    await user.keyboard("{w>}{Escape}{/w}a{Escape}d");
    expect(backend.events).toEqual([down("KeyW"), blur, down("KeyD"), up("KeyD")]);
  });

  test("are let go when the window loses focus or is hidden", async () => {
    const { backend, user } = openPage(playing);
    await user.keyboard("{w>}");
    fireEvent.blur(window);
    vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    fireEvent(document, new Event("visibilitychange"));
    await expect.poll(() => backend.events).toEqual([down("KeyW"), blur, blur]);
  });

  test("are released even when Ctrl is down by then, though chords are not forwarded", async () => {
    const { backend, user } = openPage(playing);
    await user.keyboard("{w>}{Control>}s{/w}{/Control}");
    expect(backend.events).toEqual([down("KeyW"), up("KeyW")]);
  });

  test("go on steering after a control is clicked", async () => {
    const { backend, user, requests } = openPage(playing);
    await user.click(screen.getByRole("switch"));
    await user.keyboard(" {ArrowUp}");
    expect(backend.events).toEqual([down("Space"), up("Space"), down("ArrowUp"), up("ArrowUp")]);
    expect(requests()).toHaveLength(1);
  });

  test("go on steering after a dialog hands focus back to its button", async () => {
    const { backend, user, press } = openPage(playing);
    await press("Menu");
    await press("Back to game");
    await expect.poll(() => document.activeElement).toBe(button("Menu"));
    await user.keyboard(" ");
    expect(backend.events).toEqual([blur, down("Space"), up("Space")]);
  });

  test("work a control that was reached by Tab, until the player moves", async () => {
    const { backend, user, requests } = openPage(playing);
    await user.keyboard("{Tab}{Tab}{Tab} w ");
    expect(requests()).toEqual([{ type: "setOpen", open: true }]);
    expect(backend.events).toEqual([down("KeyW"), up("KeyW"), down("Space"), up("Space")]);
  });

  test("Shift+Tab steps back through a dialog and round its end, as WebKitGTK reports it", async () => {
    const { press } = openPage(playing);
    await press("Menu");
    for (const name of ["Close", "Quit", "Leave game"]) {
      fireEvent.keyDown(document.activeElement ?? document.body, { code: "Tab", key: "Unidentified", shiftKey: true });
      expect(button(name)).toHaveFocus();
    }
  });

  test("F11 switches to full screen on any screen", async () => {
    const { backend, user } = openPage(newcomer);
    await user.keyboard("[F11]");
    expect(backend.windowCalls).toEqual(["toggleFullscreen"]);
  });
});

describe("pointers", () => {
  const finger = (pointerId: number, clientX: number) => ({ pointerType: "touch", pointerId, clientX, clientY: 9 });

  test("two fingers are followed, each with its latest place once a frame", async () => {
    const { backend } = openPage(playing);
    const nextFrame = holdFrames();
    fireEvent.pointerDown(world(), finger(1, 100));
    fireEvent.pointerDown(world(), finger(2, 200));
    fireEvent.pointerMove(world(), finger(1, 90));
    fireEvent.pointerMove(world(), finger(2, 210));
    fireEvent.pointerMove(world(), finger(1, 80));
    await expect.poll(() => backend.events).toHaveLength(2);

    nextFrame();
    fireEvent.pointerUp(world(), finger(1, 80));
    fireEvent.pointerCancel(world(), finger(2, 210));
    await expect
      .poll(() => backend.events)
      .toMatchObject([
        { phase: "down", id: 1, kind: "touch", button: 0, x: 100, y: 9 },
        { phase: "down", id: 2, x: 200 },
        { phase: "move", id: 2, x: 210 },
        { phase: "move", id: 1, x: 80 },
        { phase: "up", id: 1 },
        { phase: "cancel", id: 2 },
      ]);
  });

  test("overlapping mouse buttons each go down and up", async () => {
    const { backend } = openPage(playing);
    fireEvent.pointerDown(world(), { pointerType: "mouse", button: 0, buttons: 1 });
    fireEvent.pointerMove(world(), { pointerType: "mouse", button: 2, buttons: 3 });
    fireEvent.pointerMove(world(), { pointerType: "mouse", button: 0, buttons: 2 });
    fireEvent.pointerUp(world(), { pointerType: "mouse", button: 2, buttons: 0 });
    await expect
      .poll(() => backend.events.filter((event) => event.type === "pointer" && event.phase !== "move"))
      .toMatchObject([
        { phase: "down", button: 0 },
        { phase: "down", button: 2 },
        { phase: "up", button: 0 },
        { phase: "up", button: 2 },
      ]);
  });

  test("the wheel is measured in pixels, and Ctrl marks a pinch", async () => {
    const { backend } = openPage(playing);
    fireEvent.wheel(world(), { deltaY: 3, deltaMode: WheelEvent.DOM_DELTA_LINE });
    fireEvent.wheel(world(), { deltaY: -5, ctrlKey: true });
    await expect
      .poll(() => backend.events)
      .toEqual([
        { type: "wheel", delta: 120, pinch: false },
        { type: "wheel", delta: -5, pinch: true },
      ]);
  });
});

test("use of the page counts as activity, reported once in a while", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const { backend, press } = openPage(playing);
  const reports = () => backend.requests.filter(({ type }) => type === "activity");
  await press("Menu");
  await press("Controls");
  expect(reports()).toHaveLength(1);
  clock.mockReturnValue(30_000);
  await press("Close");
  expect(reports()).toHaveLength(2);
});

test("the page's size is reported at the start and when it changes", async () => {
  const { backend } = openPage(playing);
  vi.stubGlobal("innerWidth", 360);
  fireEvent.resize(window);
  await expect
    .poll(() => backend.pageSizes)
    .toEqual([
      [1024, 768],
      [360, 768],
    ]);
});

// `fireEvent` returns false for an event whose default was prevented.
describe("the browser", () => {
  test.each([
    { key: "F5" },
    { key: "r", ctrlKey: true },
    { key: "к", code: "KeyR", ctrlKey: true },
    { key: "f", metaKey: true },
    { key: "p", ctrlKey: true },
    { key: "+", ctrlKey: true },
    { key: "a", ctrlKey: true },
    { key: "ArrowLeft", altKey: true },
  ])("never acts on %o", (key) => {
    openPage(newcomer);
    expect(fireEvent.keyDown(document.body, key)).toBe(false);
  });

  test("never opens its menu, zooms, drags a picture or goes back", () => {
    openPage(playing);
    expect(fireEvent.contextMenu(world())).toBe(false);
    expect(fireEvent.wheel(button("Menu"), { ctrlKey: true, deltaY: 1 })).toBe(false);
    expect(fireEvent.dragStart(world())).toBe(false);
    expect(fireEvent.mouseUp(world(), { button: 3 })).toBe(false);
  });

  test.each([
    { key: "v", ctrlKey: true },
    { key: "a", metaKey: true },
    { key: "z", ctrlKey: true },
    { key: "Backspace" },
    { key: "ArrowLeft", altKey: true },
    { key: "[", ctrlKey: true, altKey: true },
  ])("still edits text with %o", (key) => {
    openPage(newcomer);
    expect(fireEvent.keyDown(screen.getByRole("textbox"), key)).toBe(true);
  });
});
