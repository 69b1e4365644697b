// Holds the keys that the page names to the table that the game obeys.

import { expect, test } from "vitest";
import scene from "../../../crates/scene/src/input/keys.rs?raw";
import { GAME_KEYS, PAGE_KEYS } from "./bindings";

/** Each key's binding as the table writes it, such as `Do(Action::Fire)`. */
const bound = new Map(
  Array.from(scene.matchAll(/Binding::([\w:()]+),\s*&\[([^\]]*)\]/g)).flatMap(([, binding, codes = ""]) =>
    Array.from(codes.matchAll(/"(\w+)"/g), ([, code]) => [code, binding] as const),
  ),
);

test("the keys in hints and help do what they are said to", () => {
  const meanings = Object.entries(GAME_KEYS).map(([name, codes]) => [name, codes.map((code) => bound.get(code))]);
  expect(Object.fromEntries(meanings)).toEqual({
    move: ["Go(Vec2::NEG_Y)", "Go(Vec2::NEG_X)", "Go(Vec2::Y)", "Go(Vec2::X)"],
    run: ["Run"],
    interact: ["Do(Action::BoardOrLand)"],
    firePort: ["Do(Action::FirePort)"],
    fireStarboard: ["Do(Action::FireStarboard)"],
    fire: ["Do(Action::Fire)"],
    zoomIn: ["Do(Action::ZoomIn)"],
    zoomOut: ["Do(Action::ZoomOut)"],
  });
});

test("the page keeps no key that the game needs", () => {
  expect(
    Object.values(PAGE_KEYS)
      .flat()
      .filter((code) => bound.has(code)),
  ).toEqual([]);
});
