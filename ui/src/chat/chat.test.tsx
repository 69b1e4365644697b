// Writing, reading and hearing.

import { act, fireEvent, screen, within } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { button, errors, openPage } from "../testing/page";
import { game, playing, puffin, said, tern } from "../testing/views";

const field = () => screen.getByRole("textbox", { name: "Message" });
const isOpen = () => screen.queryByRole("region", { name: "Chat" }) !== null;
const history = () => screen.getByRole("region", { name: "Earlier messages" });
const recent = () => screen.getByRole("log", { name: "New messages" });
const say = (text: string, channel = "near") => ({ type: "say", channel, text });

describe("writing", () => {
  test("Enter opens the chat, and sends any script before play goes on", async () => {
    const { backend, user, requests } = openPage(playing);
    await user.keyboard("{Enter}");
    await user.paste(" مرحبا 海賊 🏴‍☠️ ");
    await user.keyboard("{Enter}d");
    expect(requests()).toEqual([say("مرحبا 海賊 🏴‍☠️")]);
    expect(isOpen()).toBe(false);
    expect(backend.events).toMatchObject([{ code: "KeyD" }, { code: "KeyD" }]);
  });

  test("opened by its button, it stays open and the field keeps the focus", async () => {
    const { user, press, requests } = openPage(playing);
    await press("Chat");
    await user.keyboard("one{Enter}two");
    await user.click(screen.getByRole("radio", { name: "Everyone" }));
    await press("Send");
    await user.keyboard("{ArrowUp}three{Enter}");
    expect(requests()).toEqual([say("one"), say("two", "everyone"), say("three")]);
  });

  test("held keys are let go, and no key steers or opens anything while typing", async () => {
    const { backend, user } = openPage(playing);
    await user.keyboard("{w>}{Enter}{/w}asd hp{ArrowLeft}");
    expect(field()).toHaveValue("asd hp");
    await user.keyboard("{Escape}");
    expect(backend.events).toEqual([{ type: "key", code: "KeyW", down: true }, { type: "blur" }]);
    expect(screen.queryByRole("dialog")).toBeNull();
    expect(backend.requests.filter(({ type }) => type === "setTyping")).toMatchObject([
      { typing: true },
      { typing: false },
    ]);
  });

  test("a draft outlasts the panel, and an empty one only closes it", async () => {
    const { user, requests } = openPage(playing);
    await user.keyboard("{Enter}hi{Escape}{Enter}");
    expect(field()).toHaveValue("hi");
    await user.clear(field());
    await user.keyboard(" {Enter}");
    expect([isOpen(), requests()]).toEqual([false, []]);
  });

  test.each([
    ["during composition", { isComposing: true }],
    ["just after it, as WebKit reports them", { keyCode: 229 }],
  ])("an input method keeps its keys %s", async (_, composing) => {
    const { user, requests } = openPage(playing);
    await user.keyboard("{Enter}かいぞく");
    for (const key of ["ArrowDown", "Enter", "Escape"]) fireEvent.keyDown(field(), { key, code: key, ...composing });
    await user.keyboard("船{Enter}");
    expect(requests()).toEqual([say("かいぞく船")]);
  });

  test("the limit shows only when near, counts as a reader does, and holds back too much", async () => {
    const { user, requests } = openPage(playing);
    await user.keyboard("{Enter}");
    await user.paste("👩‍👩‍👧".repeat(100));
    expect(field()).not.toHaveAccessibleDescription();
    await user.paste("x".repeat(99));
    expect(field()).toHaveAccessibleDescription(/^\W?1\W? left/);
    await user.keyboard("yz{Enter}");
    expect(field()).toHaveAccessibleDescription(/^\W?1\W? too many/);
    expect(requests()).toEqual([]);
    await user.keyboard("{Backspace}{Enter}");
    expect(requests()).toHaveLength(1);
  });

  test("a refused message comes back to the field", async () => {
    const { user, press, show } = openPage(playing);
    await press("Chat");
    await user.keyboard("again{Enter}");
    expect(field()).toHaveValue("");
    show({ notices: errors({ code: "chat-too-fast" }) });
    expect(field()).toHaveValue("again");
    await user.keyboard("{Enter}");
    expect(field()).toHaveValue("");
  });

  test("Enter presses a control that was reached by Tab instead", async () => {
    const { user } = openPage(playing);
    await user.keyboard("{Tab}{Enter}");
    expect(button(/Gannet Holm/)).toHaveAttribute("aria-expanded", "false");
    expect(isOpen()).toBe(false);
  });
});

describe("reading", () => {
  const lines = [
    said(1, "before you came", { earlier: true }),
    said(2, "mine", { you: true }),
    said(3, "ahoy"),
    said(4, "to all", { channel: "everyone" }),
  ];

  test("each channel has its history, and is unread until it is looked at", async () => {
    const { user, press } = openPage({ ...playing, chat: lines });
    await press(/^Chat, \W?2\W? unread/);
    expect(history()).toHaveTextContent(/^Tern before you cameTern mineTern ahoy$/);
    await user.click(screen.getByRole("radio", { name: /Everyone.*1\W? unread/ }));
    expect(history()).toHaveTextContent(/^Tern to all$/);
    await press("Close chat");
    expect(button("Chat")).toBeVisible();
  });

  test("new lines are announced and shown for a while, once", () => {
    vi.useFakeTimers();
    const { show } = openPage({ ...playing, chat: lines.slice(0, 3) });
    expect(recent()).toHaveTextContent(/^Tern mineTern ahoy$/);
    act(() => void vi.advanceTimersByTime(11_000));
    show({ chat: [] });
    show({ chat: lines });
    expect(recent()).toHaveTextContent(/^Everyone Tern to all$/);
  });

  test("markup stays text, apart from the direction around it", () => {
    const text = "<img src=x> \u202e{ $x }";
    openPage({ ...playing, chat: [said(1, text, { name: "<b>علي</b>" })] });
    expect(Array.from(recent().querySelectorAll("bdi"), (part) => part.textContent)).toEqual(["<b>علي</b>", text]);
    expect(recent().querySelector("img, b")).toBeNull();
  });
});

test("the panel shows who can hear, or says that nobody can", async () => {
  const { user, press, show } = openPage(playing);
  const audience = () => screen.getByRole("group", { name: "Who can hear you" });
  await press("Chat");
  expect(audience()).toHaveTextContent(/Can hear you: \W*Tern/);

  show({ game: { ...game, roster: [puffin, { ...tern, hearsYou: false }] } });
  expect(audience()).toHaveTextContent(/^Nobody is near enough to hear you$/);
  await user.keyboard("{ArrowDown}");
  expect(within(audience()).getByRole("button", { name: "Tern" })).toBeVisible();
});

test("a listener can be muted from the panel, and Escape closes only their menu", async () => {
  const { user, press, requests } = openPage(playing);
  await press("Chat");
  const listener = within(screen.getByRole("region", { name: "Chat" })).getByRole("button", { name: "Tern" });
  await user.click(listener);
  await user.keyboard("{Escape}");
  expect([screen.queryByRole("menu"), isOpen()]).toEqual([null, true]);
  await user.click(listener);
  await user.click(screen.getByRole("menuitem", { name: "Mute" }));
  expect(requests()).toEqual([{ type: "take", measure: "mute", player: tern.id }]);
});
