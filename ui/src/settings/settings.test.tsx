// The player's own settings.

import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { pseudo } from "../i18n/pseudo";
import { fighting } from "../testing/battles";
import { button, named, openPage } from "../testing/page";
import { mastering } from "../testing/tables";
import { newcomer, playing } from "../testing/views";

const { settings } = newcomer;
const root = document.documentElement;

test.each([
  ["a voyage", playing],
  ["a table", mastering],
  ["a battle", fighting],
])("the settings open from the menu of %s, and lead back to it", async (_, view) => {
  const { press, user } = openPage(view);
  for (const name of ["Menu", "Settings"]) await press(name);
  expect(screen.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await user.keyboard("{Escape}");
  expect(screen.getByRole("dialog", { name: "Menu" })).toBeVisible();
});

test("each control asks for its own setting and no other", async () => {
  const { press, user, requests } = openPage(newcomer);
  const pick = (role: string, name: string | RegExp) => user.click(screen.getByRole(role, { name }));
  await press("Settings");
  await pick("switch", "Full screen");
  await press(named("Increase: Interface size"));
  await pick("radio", /^\W*30/);
  await pick("radio", "Reduced");
  await pick("tab", "Sound");
  await pick("slider", "Music");
  await user.keyboard("{ArrowLeft}");
  expect(requests().at(-1)).toEqual({ type: "changeSetting", to: { musicVolume: 55 } });
  await pick("tab", "Controls");
  await pick("switch", "Hints");
  await pick("tab", "Language");
  await pick("radio", "Stretched English");
  for (const name of ["Reset settings", "Reset"]) await press(name);

  const changes = [
    { fullScreen: true },
    { uiScale: 110 },
    { frameCap: 30 },
    { motion: "reduced" },
    { musicVolume: 55 },
    { hints: false },
    { language: "en-XA" },
  ];
  expect(requests()).toEqual([...changes.map((to) => ({ type: "changeSetting", to })), { type: "resetSettings" }]);
});

test("the language changes under an open page, and one that has gone leaves English", () => {
  const { show } = openPage(newcomer);
  show({ settings: { ...settings, language: "en-XA" } });
  expect(button(pseudo("Set sail"))).toBeVisible();
  show({ settings: { ...settings, language: "tlh" } });
  expect(button("Set sail")).toBeVisible();
});

test("motion follows the system, which the game is told of, until the player says otherwise", () => {
  vi.stubGlobal("matchMedia", (query: string) =>
    Object.assign(new EventTarget(), { matches: query.includes("reduced-motion") }),
  );
  const { backend, show } = openPage(newcomer);
  expect(root).toHaveAttribute("data-still");
  show({ settings: { ...settings, motion: "full" } });
  expect(root).not.toHaveAttribute("data-still");
  return expect.poll(() => backend.requests).toContainEqual({ type: "systemMotion", reduced: true });
});
