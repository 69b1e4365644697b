// Rebinding keys, and the page following what they are bound to.

import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import battleSource from "../../../crates/scene/src/battle/bindings.rs?raw";
import boardSource from "../../../crates/scene/src/editor/bindings.rs?raw";
import exploreSource from "../../../crates/scene/src/input/keys.rs?raw";
import actionSource from "../../../crates/scene/src/keymap/actions.rs?raw";
import type { ViewModel } from "../api/generated";
import { chooseLanguage } from "../i18n/localization";
import { fighting, veteran } from "../testing/battles";
import { rebound } from "../testing/keys";
import { button, named, openPage } from "../testing/page";
import { playing } from "../testing/views";
import { actionName } from "./names";

async function openKeys(view: ViewModel) {
  const page = openPage(view);
  await page.press(view.game ? "Menu" : "Settings");
  if (!view.game) await page.user.click(screen.getByRole("tab", { name: "Controls" }));
  await page.press(view.game ? "Keys" : "Change keys");
  return page;
}

test("a key is replaced, added and cleared, without doing what it did", async () => {
  const { user, press, requests, backend } = await openKeys(veteran);
  await press(named("Change H: Controls"));
  await user.keyboard("[F11]");
  await press(named("Add a key: Controls"));
  await user.keyboard("{Control>}{Shift>}k{/Shift}{/Control}");
  await press(named("Change F1: Controls"));
  await press("Clear this key");
  expect(requests()).toEqual(
    [["F11", "F1"], ["KeyH", "F1", "Control+Shift+KeyK"], ["KeyH"]].map((keys) => ({
      type: "setKeys",
      action: "page.help",
      keys,
    })),
  );
  expect(backend.windowCalls).toEqual([]);
});

test("a held action takes Shift by itself but no chord, and Escape changes nothing", async () => {
  const { user, press, requests } = await openKeys(playing);
  await press(named("Change W: Go up"));
  await user.keyboard("{Control>}k{/Control}");
  expect(screen.getByRole("alert")).toHaveTextContent("takes a key by itself");
  await user.keyboard("{Shift>}{Tab}{/Shift}{Escape}");
  expect(requests()).toEqual([]);
  await press(named("Change W: Go up"));
  await user.keyboard("[ShiftLeft]");
  expect(requests()).toEqual([{ type: "setKeys", action: "explore.up", keys: ["ShiftLeft", "ArrowUp"] }]);
});

test("a conflict names the other action, and can be reset", async () => {
  const keys = rebound({ "page.picture": { keys: ["KeyS"], conflicts: [{ key: "KeyS", action: "battle.stop" }] } });
  const { press, requests } = await openKeys({ ...veteran, keys });
  expect(screen.getByText(named("S is also Stop"))).toBeVisible();
  expect(screen.getByRole("radio", { name: named("General: 1 in conflict") })).toBeVisible();
  await press(named("Reset: Take a picture"));
  await press("Reset all");
  await press("Reset");
  expect(requests()).toEqual([
    { type: "resetKeys", action: "page.picture" },
    { type: "resetKeys", action: null },
  ]);
});

test("the page's shortcuts follow the key map, and their old keys go to the game", async () => {
  const { user, backend } = openPage({ ...playing, keys: rebound({ "page.help": { keys: ["Control+KeyK"] } }) });
  await user.keyboard("h");
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(backend.events).toContainEqual({ type: "key", code: "KeyH", down: true });
  await user.keyboard("{Control>}k{/Control}");
  expect(screen.getByRole("dialog", { name: "Controls" })).toBeVisible();
});

test("a key in conflict goes to the first of its actions alone", async () => {
  const { user, backend } = openPage({ ...fighting, keys: rebound({ "battle.stop": { keys: ["KeyH"] } }) });
  await user.keyboard("h");
  expect(backend.events).toContainEqual({ type: "key", code: "KeyH", down: true });
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("key caps follow the key map", () => {
  const { show } = openPage(fighting);
  const cap = () => button("Stop").parentElement?.querySelector("kbd")?.textContent;
  expect(cap()).toBe("S");
  show({ keys: rebound({ "battle.stop": { keys: ["KeyB"] } }) });
  expect(cap()).toBe("B");
  show({ keys: rebound({ "battle.stop": { keys: [] } }) });
  expect(cap()).toBeUndefined();
});

test("every action that the game names has words", () => {
  const { l10n } = chooseLanguage(["en-GB"]);
  const found = (source: string, pattern: RegExp, prefix = "") =>
    Array.from(source.matchAll(pattern), ([, name = ""]) => prefix + name);
  const row = /\("([\w-]+)", .*&\[/g;
  const sections = [
    found(actionSource, /"((?:page|replay)\.[\w-]+)"/g),
    found(exploreSource, row, "explore."),
    found(boardSource, row, "board."),
    found(battleSource, row, "battle."),
  ];
  for (const actions of sections) {
    expect(actions.length).toBeGreaterThan(10);
    const words = actions.map((action) => actionName((id, values) => l10n.getString(id, values), action));
    expect(words.filter((name) => !/^\p{Lu}/u.test(name))).toEqual([]);
  }
});
