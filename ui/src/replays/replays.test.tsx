// The list of replays, and playing one back.

import { act, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { playback, replay, veteran, watching } from "../testing/battles";
import { button, openPage } from "../testing/page";

test("a replay is watched, exported, and deleted only after a question", async () => {
  const { press, requests } = openPage({ ...veteran, replays: [{ ...replay, cut: true }] });
  await press("Replays");
  await press(/Puffin.*Cut short/);
  await press(/^Export/);
  await press(/^Delete/);
  expect(requests().map(({ type }) => type)).toEqual(["watchReplay", "exportReplay"]);
  await press("Delete");
  expect(requests().at(-1)).toEqual({ type: "deleteReplay", replay: "r1" });
});

test("keys pause, change the speed and skip, and never reach the world", async () => {
  const { user, backend, requests } = openPage(watching);
  await user.keyboard("[Space][BracketLeft][BracketRight][Comma][Period]");
  expect(requests()).toEqual([
    { type: "setPlaying", playing: false },
    { type: "setSpeed", speed: 0.5 },
    { type: "setSpeed", speed: 2 },
    { type: "seek", tick: 0 },
    { type: "seek", tick: 300 },
  ]);
  expect(backend.events.filter(({ type }) => type === "key")).toEqual([]);
});

test("there is nothing faster than the fastest speed", async () => {
  const { press, requests } = openPage({ ...watching, playback: { ...playback, speed: 16 } });
  await press("Faster");
  await press("Slower");
  expect(requests()).toEqual([{ type: "setSpeed", speed: 8 }]);
});

test("the timeline seeks both ways, and no further than the end", async () => {
  const { user, requests } = openPage({ ...watching, playback: { ...playback, ticks: 2390 } });
  await user.tab();
  act(() => screen.getByRole("slider").focus());
  await user.keyboard("{ArrowLeft}{End}");
  expect(requests()).toEqual([
    { type: "seek", tick: 80 },
    { type: "seek", tick: 2390 },
  ]);
});

test("a replay is labelled only if it is approximate or cut short", () => {
  const { show } = openPage(watching);
  const bar = screen.getByRole("region", { name: "Playback" });
  expect(bar).not.toHaveTextContent(/Approximate|Cut short/);
  show({ playback: { ...playback, approximate: true, cut: true } });
  expect(bar).toHaveTextContent("Approximate Cut short");
});

test("taking over pauses, and offers the sides that can be taken", async () => {
  const { user, press, show, requests } = openPage({ ...watching, playback: { ...playback, takeable: [] } });
  expect(button("Take over from here")).toBeDisabled();
  show({ playback: { ...playback, takeable: [1] } });
  await press("Take over from here");
  expect(screen.queryByRole("button", { name: /Puffin/ })).toBeNull();
  await user.click(screen.getByRole("radio", { name: "Easy" }));
  await press(/Hard bot/);
  expect(requests()).toEqual([
    { type: "setPlaying", playing: false },
    { type: "takeOver", side: 1, skill: "easy" },
  ]);
});
