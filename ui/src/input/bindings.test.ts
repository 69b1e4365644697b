// Holds the page's own keys apart from the table that the game obeys.

import { expect, test } from "vitest";
import scene from "../../../crates/scene/src/input/keys.rs?raw";
import { PAGE_KEYS } from "./bindings";

test("the page keeps no key that the game needs", () => {
  const isBound = (code: string) => scene.includes(`"${code}"`);
  expect(isBound("KeyW")).toBe(true);
  expect(Object.values(PAGE_KEYS).flat().filter(isBound)).toEqual([]);
});
