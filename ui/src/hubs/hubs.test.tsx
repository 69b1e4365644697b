// Adding hubs, joining their games, and choosing how a game shows on them.

import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { named, openPage } from "../testing/page";
import { hubs, nearbyGame, openGame, playing, returning } from "../testing/views";

test("a hub is added by keyboard, and a refusal shows until the address is edited", async () => {
  const { user, press, show, requests } = openPage(returning);
  await press("Play online: add a hub");
  await user.keyboard("a b{Enter}");
  expect(requests()).toEqual([{ type: "addHub", address: "a b" }]);
  show({ hubs: { ...returning.hubs, refusal: "invalid" } });
  expect(screen.getByRole("alert")).toHaveTextContent("Type a name or an IP address");
  await user.keyboard("c");
  expect(screen.queryByRole("alert")).toBeNull();
  show({ hubs });
  expect(screen.getByRole("textbox", { name: "Hub’s address" })).toHaveValue("");
});

test("each hub shows its state, and can be removed", async () => {
  const { press, requests } = openPage({ ...returning, hubs });
  await press(named("Hubs: 1 of 2 working"));
  expect(screen.getByText("Connected")).toBeVisible();
  expect(screen.getByText("<b>refused</b>")).toBeVisible();
  await press(named("Remove b.example:9980"));
  expect(requests()).toEqual([{ type: "removeHub", address: "b.example:9980" }]);
});

test("a private game asks for its key", async () => {
  const nearby = [{ ...nearbyGame, hub: "a.example:9980", private: true }];
  const { user, press, requests } = openPage({ ...returning, hubs, nearby });
  await press(/Private, on \W?a\.example/);
  expect(requests()).toEqual([]);
  await user.keyboard("k3y{Enter}");
  expect(requests()).toEqual([{ type: "join", invite: `${nearbyGame.invite}/k3y` }]);
});

test("the host chooses the listing, and a guest only sees it", async () => {
  const { user, press, show, requests } = openPage({ ...playing, game: openGame, hubs });
  await press("Invite friends");
  await user.click(screen.getByRole("radio", { name: "Private" }));
  expect(requests()).toEqual([{ type: "setListing", listing: "private" }]);
  show({ hubs: { ...hubs, listing: "private", key: "ABCD2345" }, game: { ...openGame, hosting: false } });
  expect(screen.getByText("ABCD2345")).toBeVisible();
  expect(screen.queryByRole("radio", { name: "Private" })).toBeNull();
});
