// Letting browsers join, and the page as a browser has it.

import { screen } from "@testing-library/react";
import { describe, expect, onTestFinished, test } from "vitest";
import { STARTING } from "../api/client";
import type { BrowsersView, ViewModel } from "../api/generated";
import { scan } from "../testing/qr";
import { openPage } from "../testing/page";
import { browser as capabilities, newcomer, openGame, playing, puffin, tern } from "../testing/views";

const LINK = "http://192.0.2.7:7580/#join=abc";
const TURN_ON = { type: "changeSetting", to: { letBrowsersJoin: true } };
const browsers = (parts: Partial<BrowsersView>): Pick<ViewModel, "browsers"> => ({
  browsers: { ...STARTING.browsers, ...parts },
});
const noButton = (name: string) => {
  expect(screen.queryByRole("button", { name })).toBeNull();
};

describe("the switch", () => {
  test("is off at first, and once on, the code opens the game in a browser", async () => {
    const { user, press, show, requests } = openPage({ ...playing, game: openGame });
    await press("Invite friends");
    const toggle = screen.getByRole("switch", { name: "Let browsers join" });
    expect(toggle).not.toBeChecked();
    await user.click(toggle);
    expect(requests()).toEqual([TURN_ON]);

    show(browsers({ link: LINK, addresses: ["http://192.0.2.7:7580"] }));
    expect(scan(screen.getByRole("img", { name: /QR code/ }))).toBe(LINK);
    expect(screen.getByText("http://192.0.2.7:7580")).toBeVisible();
    expect(screen.getByRole("textbox", { name: "Invite link" })).toHaveValue(openGame.invite);
  });

  test("says what is missing, or why it failed", async () => {
    const { press, show } = openPage({ ...playing, game: openGame, ...browsers({ problem: { code: "web-missing" } }) });
    await press("Invite friends");
    expect(screen.getByRole("dialog")).toHaveTextContent("npm run web");
    show(browsers({ problem: { code: "web-failed", detail: "port 7580 is in use" } }));
    expect(screen.getByText("port 7580 is in use")).toBeVisible();
  });

  test("is offered to a new host for whom browsers are waiting", async () => {
    const { press, requests } = openPage({ ...playing, ...browsers({ waiting: ["Wren"] }) });
    expect(screen.getByText(/Wren.* is waiting in a browser/)).toBeVisible();
    await press("Let browsers join");
    expect(requests()).toEqual([TURN_ON]);
    await press("Not now");
    noButton("Let browsers join");
  });
});

test("the roster marks who is in a browser", () => {
  openPage({ ...playing, game: { ...openGame, roster: [puffin, { ...tern, inBrowser: true }] } });
  expect(screen.getAllByText("In a browser")).toHaveLength(1);
});

describe("a browser", () => {
  test("looks for no games and cannot quit, but can call its last invite again", async () => {
    const { backend, press, requests } = openPage({ ...newcomer, capabilities, ...browsers({ lastInvite: LINK }) });
    noButton("Quit");
    expect(backend.requests.filter(({ type }) => type === "setBrowsing")).toEqual([]);
    await press("Join again");
    expect(requests().at(-1)).toEqual({ type: "join", invite: LINK });
  });

  test("explains why its own game has no invite", async () => {
    const { press } = openPage({ ...playing, capabilities });
    expect(screen.queryByRole("switch")).toBeNull();
    await press("Menu");
    noButton("Quit");
    await press("Invite friends");
    expect(screen.getByRole("dialog")).toHaveTextContent("needs the Skerry app");
  });

  test("passes on its host's code", async () => {
    const game = { ...openGame, hosting: false, invite: null, addresses: [] };
    await openPage({ ...playing, capabilities, game, ...browsers({ link: LINK }) }).press("Invite friends");
    expect(scan(screen.getByRole("img", { name: /QR code/ }))).toBe(LINK);
    expect(screen.queryByRole("switch")).toBeNull();
  });

  test("with no host says whom it waits for, and can leave", async () => {
    const stranded = { type: "switchOff", name: "Tern" } as const;
    const { user, requests } = openPage({ ...playing, capabilities, ...browsers({ stranded }) });
    expect(screen.getByText(/Waiting for .*Tern.* to let browsers join/)).toBeVisible();
    await user.click(screen.getByRole("button", { name: /^Leave/ }));
    expect(requests()).toEqual([{ type: "leave" }]);
  });
});

test.each([true, false])("a browser offers the full screen only if it has one: %s", async (value) => {
  Object.defineProperty(document, "fullscreenEnabled", { value, configurable: true });
  onTestFinished(() => void Reflect.deleteProperty(document, "fullscreenEnabled"));
  const { press } = openPage({ ...newcomer, capabilities });
  expect(screen.queryAllByRole("button", { name: "Full screen" })).toHaveLength(Number(value));
  await press("Settings");
  expect(screen.getByText(/the browser’s own zoom/)).toBeVisible();
  expect(screen.queryAllByRole("switch", { name: "Full screen" })).toHaveLength(Number(value));
});
