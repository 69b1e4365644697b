// The interface's sounds.

import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import type { FakeBackend } from "../testing/fakeBackend";
import { errors, openPage } from "../testing/page";
import { advantage } from "../testing/tables";
import { newcomer, playing, said } from "../testing/views";

const cues = ({ requests }: FakeBackend) => requests.flatMap((it) => (it.type === "cue" ? [it.cue] : []));

test("a button, a tab and a switch each make one sound", async () => {
  const { backend, press, user } = openPage(newcomer);
  await press("Settings");
  await user.click(screen.getByRole("tab", { name: "Controls" }));
  await user.click(screen.getByRole("switch", { name: "Hints" }));
  expect(cues(backend)).toEqual(["press", "toggle", "toggle"]);
});

test("another's line, a roll and an error each sound once, and old or own lines do not", async () => {
  const { backend, show } = openPage(playing);
  const chat = [said(1, "old", { earlier: true }), said(2, "mine", { you: true })];
  show({ chat });
  show({ chat: [...chat, said(3, "ahoy")] });
  show({ chat: [...chat, said(3, "ahoy"), said(4, "2d20", { roll: advantage, you: true })] });
  show({ notices: errors({ code: "chat-empty" }) });
  await expect.poll(() => cues(backend)).toEqual(["chat", "dice", "refusal"]);
});
