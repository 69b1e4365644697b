// The tray, and how rolls and whispers show in the chat.

import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { button, errors, openPage } from "../testing/page";
import { advantage, seated } from "../testing/tables";
import { game, puffin, said, tern } from "../testing/views";
import { addDie, addModifier } from "./formula";

test.each([
  ["", 6, "d6"],
  ["d6+3", 6, "2d6+3"],
  ["2d100 - 1", 10, "2d100+d10-1"],
  ["2d20kh1", 20, "2d20kh1+d20"],
  ["d8-d4", 4, "d8-d4+d4"],
  ["+2", 8, "d8+2"],
])("%j and a d%i make %s", (formula, sides, sum) => {
  expect(addDie(formula, sides)).toBe(sum);
});

test("a modifier passes through nought, and is never taken for a die's sides", () => {
  expect([addModifier("d6+1", -1), addModifier("d6", -1), addModifier("d20", 1)]).toEqual(["d6", "d6-1", "d20+1"]);
});

test("tapped dice are rolled, can be rolled again in secret, and then make way for new ones", async () => {
  const { press, requests } = openPage(seated);
  const d6 = /Add a d\W*6/;
  for (const name of ["Dice", d6, d6, "Add one", "Roll", "Secret", "Roll", d6, "Roll"]) await press(name);
  expect(requests()).toEqual([
    { type: "roll", formula: "2d6+1", secret: false },
    { type: "roll", formula: "2d6+1", secret: true },
    { type: "roll", formula: "d6", secret: true },
  ]);
});

test("advantage keeps the modifier", async () => {
  const { press } = openPage(seated);
  for (const name of ["Dice", "Add one", "Advantage"]) await press(name);
  expect(screen.getByRole("textbox", { name: "Dice to roll" })).toHaveValue("2d20kh1+1");
});

test("a roll is told die by die, with those that did not count struck out", () => {
  openPage({ ...seated, chat: [said(1, "2d20kh1-3", { channel: "whisper", roll: advantage })] });
  const log = screen.getByRole("log");
  expect(log).toHaveTextContent(/In secret Tern 2d20kh1-3 20 4 − 3 ?= \W?17/);
  expect(log.querySelector("s")).toHaveTextContent("4");
});

test("a formula that the game refuses comes back to be mended", async () => {
  const { user, press, show } = openPage(seated);
  await press("Chat");
  await user.keyboard("/roll 9d0{Enter}");
  show({ notices: errors({ code: "dice-invalid", detail: "a die has at least 2 sides" }) });
  expect(screen.getByRole("alert")).toHaveTextContent(/cannot be rolled.*at least 2 sides/);
  expect(screen.getByRole("textbox", { name: "Message" })).toHaveValue("/roll 9d0");
});

test("a whisper goes to the one chosen, and to nobody else once they have left", async () => {
  const { user, press, show, requests } = openPage(seated);
  await press("Chat");
  await user.click(screen.getByRole("radio", { name: "Whisper" }));
  await press("Choose who hears");
  await user.click(screen.getByRole("menuitem", { name: "Tern" }));
  const field = screen.getByRole("textbox", { name: "Message" });
  await user.type(field, "psst{Enter}");

  show({ game: { ...game, mode: "tabletop", roster: [puffin, { ...tern, id: "3", name: "Skua" }] } });
  await user.type(field, "still there?{Enter}");
  expect(button("Choose who hears")).toBeVisible();
  expect(requests()).toEqual([{ type: "whisper", player: tern.id, text: "psst" }]);
});
