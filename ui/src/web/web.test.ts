// The parts of the browser's page that need no browser.

import { expect, test } from "vitest";
import { placeLink, readLink } from "./links";
import { wrap } from "./wrap";

test("a link to a place reads back whatever is in its seed, and carries nothing else of the address", () => {
  const place = { seed: "a&at=b #海 100%+", at: "-12,40" };
  const link = placeLink("https://example.org/games/skerry/?probe#join=secret", place);
  expect(link).toMatch(/^https:\/\/example\.org\/games\/skerry\/#seed=[^#]+&at=-12,40$/);
  expect(readLink(link)).toEqual({ type: "place", ...place });
});

test("half a link is handed on for the game to explain, and any other fragment is no link", () => {
  expect(readLink("http://host/#at=1,2")).toEqual({ type: "place", seed: "", at: "1,2" });
  expect(readLink("http://host/#join=")).toEqual({ type: "join", url: "http://host/#join=" });
  expect(readLink("http://host/#top")).toBeNull();
});

test("text wraps at words, inside one that is too long, and ends in an ellipsis", () => {
  const fits = (line: string) => line.length <= 6;
  expect(wrap("all aboard now", 4, fits)).toEqual(["all", "aboard", "now"]);
  expect(wrap("shipwrecked", 4, fits)).toEqual(["shipwr", "ecked"]);
  expect(wrap("all aboard now", 1, fits)).toEqual(["all a…"]);
  expect(wrap("海海海海海海海海", 2, fits).join("")).toBe("海海海海海海海海");
});
