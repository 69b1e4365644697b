// The ways from the title screen into a game.

import { screen, within } from "@testing-library/react";
import { describe, expect, test } from "vitest";
import { button, errors, openPage } from "../testing/page";
import { nearbyGame, newcomer, playing, returning } from "../testing/views";

const field = (name: string) => screen.getByRole("textbox", { name });

describe("a new player", () => {
  test("is offered no seed while a friend's link waits", () => {
    const { show } = openPage(newcomer);
    expect(button(/Choose a seed/)).toBeVisible();
    show({ invited: true });
    expect(button("Join your friend")).toBeVisible();
    expect(screen.queryByRole("button", { name: /Choose a seed/ })).toBeNull();
  });

  test("names themselves, picks a look and sails in three clicks", async () => {
    const { user, press, requests } = openPage(newcomer);
    await user.click(field("Your name"));
    await user.keyboard("海賊 Anne");
    await user.click(screen.getByRole("radio", { name: "Corsair" }));
    await press("Set sail");
    expect(requests()).toEqual([
      { type: "setProfile", name: "海賊 Anne", avatar: "corsair" },
      { type: "newGame", name: "", seed: "" },
    ]);
  });

  test("can type over the suggested name and sail by keyboard alone", async () => {
    const { user, requests } = openPage(newcomer);
    expect(field("Your name")).toHaveValue("Salty Puffin");
    await user.keyboard("{Tab}Anne{Tab}{ArrowRight}{Tab}{Enter}");
    expect(requests()[0]).toEqual({ type: "setProfile", name: "Anne", avatar: "navigator" });
  });

  test("reads a refused name's problem beside the field, until they edit it", async () => {
    const { user, show, requests } = openPage(newcomer);
    show({ notices: errors({ code: "name-empty" }, { code: "profile-needed" }) });
    expect(field("Your name")).toHaveAccessibleDescription("Type a name first.");
    expect(field("Your name")).toHaveFocus();
    expect(screen.getByRole("region", { name: "Notices" })).toBeEmptyDOMElement();

    await user.keyboard("A");
    expect(requests()).toEqual([
      { type: "dismissNotice", id: 0 },
      { type: "dismissNotice", id: 1 },
    ]);
  });

  test("can choose a seed and a name for the game", async () => {
    const { user, press, show, requests } = openPage(newcomer);
    await press("Choose a seed…");
    show({ profile: { name: "Salty Puffin", avatar: "captain" } });
    expect(field("Seed")).toHaveFocus();
    await user.type(field("Game name"), "Ours");
    await user.type(field("Seed"), "kelp{Enter}");
    expect(requests().at(-1)).toEqual({ type: "newGame", name: "Ours", seed: "kelp", terms: "cooperative" });

    show({ notices: errors({ code: "seed-too-long", max: 256 }) });
    expect(field("Seed")).toHaveAccessibleDescription(/too long.*256/);
    expect(field("Game name")).toBeValid();
  });
});

describe("a returning player", () => {
  test("continues their latest game", async () => {
    const { press, requests } = openPage(returning);
    await press("Continue");
    expect(requests()).toEqual([{ type: "continue", save: "latest" }]);
  });

  test("sees a game that took their name as their voyage", () => {
    openPage({ ...returning, profile: { name: "Northern Reach", avatar: "captain" } });
    expect(screen.getByText(/^.Northern Reach.’s voyage$/)).toBeVisible();
  });

  test("continues an older game from the list", async () => {
    const { press, requests } = openPage(returning);
    await press("Saved games");
    await press(/^Gull Rock/);
    expect(requests()).toEqual([{ type: "continue", save: "older" }]);
  });

  test("deletes a game only after confirming", async () => {
    const { press, requests } = openPage(returning);
    await press("Saved games");
    await press(/^Delete.*Gull Rock/);
    await press("Keep it");
    expect(requests()).toEqual([]);

    await press(/^Delete.*Gull Rock/);
    await press("Delete");
    expect(requests()).toEqual([{ type: "deleteSave", save: "older" }]);
  });

  test("changes their look, and the dialog closes once the game agrees", async () => {
    const { user, press, show, requests } = openPage(returning);
    await press("Change name and look");
    await user.click(screen.getByRole("radio", { name: "Deckhand" }));
    await press("Done");
    expect(requests()).toEqual([{ type: "setProfile", name: "Puffin", avatar: "deckhand" }]);
    expect(screen.getByRole("dialog")).toBeVisible();

    show({ profile: { name: "Puffin", avatar: "deckhand" } });
    expect(screen.queryByRole("dialog")).toBeNull();
  });
});

describe("joining", () => {
  test("games are looked for only on the title screen", async () => {
    const { backend, show } = openPage(returning);
    expect(screen.getByText(/Ask a friend on the same Wi-Fi/)).toBeVisible();
    show(playing);
    await expect
      .poll(() => backend.requests.filter(({ type }) => type === "setBrowsing"))
      .toEqual([
        { type: "setBrowsing", browsing: true },
        { type: "setBrowsing", browsing: false },
      ]);
  });

  test("takes a new player one tap, and can be called off", async () => {
    const { press, show, requests } = openPage(newcomer);
    show({ nearby: [nearbyGame] });
    await press(/Smugglers’ Cove.*Tern.*Skua/);
    show({ screen: "joining" });
    expect(screen.getByRole("progressbar")).toBeVisible();
    await press("Cancel");
    expect(requests()).toEqual([
      { type: "setProfile", name: "Salty Puffin", avatar: "captain" },
      { type: "join", invite: "skerry://cove" },
      { type: "cancelJoin" },
    ]);
  });

  test.each([
    ["youMustUpdate", /Update Skerry to join/],
    ["hostMustUpdate", /The host must update/],
  ] as const)("a game marked %s says so and cannot be joined", (compatibility, words) => {
    openPage({ ...returning, nearby: [{ ...nearbyGame, compatibility }] });
    expect(button(words)).toBeDisabled();
  });

  test("a pasted invite is sent, and a bad one is explained beside its field", async () => {
    const { user, press, show, requests } = openPage(returning);
    await press("Join by invite");
    await user.paste(" skerry://cove ");
    await user.keyboard("{Enter}");
    expect(requests()).toEqual([{ type: "join", invite: "skerry://cove" }]);

    show({ notices: errors({ code: "invite-invalid", detail: "no address" }) });
    expect(field("Invite or address")).toHaveAccessibleDescription(/not a Skerry invite/);
  });

  test("a failure can be read and dismissed while the invite stays for another try", async () => {
    const { user, press, showAndSettle, requests } = openPage(returning);
    await press("Join by invite");
    await user.paste("skerry://cove");
    await showAndSettle({ screen: "joining" });
    await showAndSettle({ screen: "title", notices: errors({ code: "unreachable", detail: "connection refused" }) });
    expect(within(screen.getByRole("alert")).getByText("connection refused")).toBeVisible();

    await user.click(within(screen.getByRole("alert")).getByRole("button"));
    expect(requests()).toEqual([{ type: "dismissNotice", id: 0 }]);
    expect(field("Invite or address")).toHaveValue("skerry://cove");
  });

  test("a typed address is sent as it is", async () => {
    const { user, press, requests } = openPage(returning);
    await press("Join by invite");
    await user.keyboard("192.168.1.20:47800{Enter}");
    expect(requests()).toEqual([{ type: "join", invite: "192.168.1.20:47800" }]);
  });

  test("a link for browsers is an invite too, and other web addresses are not", async () => {
    const { user, requests } = openPage(returning);
    await user.paste("http://192.0.2.7:7580/news");
    await user.paste("Join us: http://192.0.2.7:7580/#join=a-b_.");
    expect(requests()).toEqual([{ type: "join", invite: "http://192.0.2.7:7580/#join=a-b_" }]);
  });

  test("an invite pasted on the title screen joins, and other text does not", async () => {
    const { user, show, requests } = openPage(returning);
    await user.paste("see you at eight");
    await user.paste("Come along (skerry://cove/a_b).");
    expect(requests()).toEqual([{ type: "join", invite: "skerry://cove/a_b" }]);

    show({ notices: errors({ code: "invite-invalid", detail: "cut short" }) });
    expect(screen.getByRole("alert")).toHaveTextContent(/not a Skerry invite.*cut short/);
  });

  test("a stranger waits at the door, and can give up", async () => {
    const { press, requests } = openPage({ ...returning, screen: "knocking" });
    expect(screen.getByRole("alertdialog", { name: "Knocking…" })).toHaveTextContent(/be let in/);
    await press("Cancel");
    expect(requests()).toEqual([{ type: "cancelJoin" }]);
  });

  test("an empty list explains what to try, and leads on to an invite", async () => {
    const { press } = openPage(returning);
    await press("What to try");
    expect(screen.getByRole("dialog")).toHaveTextContent(/same Wi-Fi.*Guest.*VPN.*firewall.*invite/);
    await press("Join by invite");
    expect(field("Invite or address")).toHaveFocus();
  });

  test("a game that is running already can be joined, copied or left alone", async () => {
    const question = { type: "joinRunning" as const, name: "Northern Reach", players: ["Tern"] };
    const { press, requests } = openPage({ ...returning, screen: "loading", question });
    expect(screen.getByRole("alertdialog")).toHaveTextContent(/Northern Reach.*Tern/);
    for (const name of ["Join them", "Play a separate copy", "Close"]) await press(name);
    expect(requests()).toEqual([{ type: "answer", yes: true }, { type: "answer", yes: false }, { type: "leave" }]);
  });
});

test("those played with are listed, once there are any", async () => {
  const { press, show } = openPage({ ...returning, playedWith: [] });
  expect(screen.queryByRole("button", { name: "Played with" })).toBeNull();
  show(returning);
  await press("Played with");
  expect(screen.getByRole("listitem")).toHaveTextContent(/Tern.*Met \W?3\W? times.*Jun/);
});
