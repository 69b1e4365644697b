// The parts of the browser's page that need no browser.

import { expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../api/client";
import type { SaveView } from "../api/generated";
import { FakeBackend } from "../testing/fakeBackend";
import { firstScene, PASSAGE_PATIENCE_MS } from "./firstScene";
import { keepSaves } from "./keepSaves";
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

test.each([
  ["title", "title", 0],
  ["joining", "playing", 0],
  ["joining", "knocking", 0],
  ["joining", "joining", PASSAGE_PATIENCE_MS],
] as const)("the first frame waits through %s, until %s and %d ms", async (first, then, wait) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [backend, draw] = [new FakeBackend(), vi.fn()];
  void firstScene(new Client(backend)).then(draw);
  await vi.advanceTimersByTimeAsync(2 * PASSAGE_PATIENCE_MS);
  expect(draw).not.toHaveBeenCalled();
  backend.show({ screen: first });
  await vi.advanceTimersByTimeAsync(0);
  expect(draw).toHaveBeenCalledTimes(first === "title" ? 1 : 0);
  backend.show({ screen: then });
  await vi.advanceTimersByTimeAsync(wait);
  expect(draw).toHaveBeenCalledOnce();
});

test("the browser is asked to keep the saves once, when there is one", () => {
  const [backend, persist] = [new FakeBackend(), vi.fn(() => Promise.resolve(true))];
  vi.stubGlobal("navigator", { storage: { persist } });
  onTestFinished(() => void vi.unstubAllGlobals());
  keepSaves(new Client(backend));
  backend.show({ screen: "title" });
  expect(persist).not.toHaveBeenCalled();
  backend.show({ saves: [{} as SaveView] });
  backend.show({ screen: "playing" });
  expect(persist).toHaveBeenCalledOnce();
});
