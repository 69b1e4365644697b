// Holds the page's own keys apart from the table that the game obeys.

import { expect, test } from "vitest";
import board from "../../../crates/scene/src/editor/bindings.rs?raw";
import scene from "../../../crates/scene/src/input/keys.rs?raw";
import { PAGE_KEYS } from "./bindings";

test("the page keeps no key that the game needs", () => {
  const isBound = (code: string) => scene.includes(`"${code}"`);
  expect(isBound("KeyW")).toBe(true);
  expect(Object.values(PAGE_KEYS).flat().filter(isBound)).toEqual([]);
});

test("a board shares only the keys that it claims while it has a use for them", () => {
  const shared = Object.values(PAGE_KEYS)
    .flat()
    .filter((code) => board.includes(`"${code}"`));
  expect(shared).toEqual([...PAGE_KEYS.menu, ...PAGE_KEYS.chat]);
});
