// The page on a phone: the back button, insets, refused permissions and the share sheet.

import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { ViewModel } from "../api/generated";
import { fighting } from "../testing/battles";
import { holdPhone, named, openPage } from "../testing/page";
import { mastering } from "../testing/tables";
import { openGame, phone, playing, returning } from "../testing/views";
import { building } from "../testing/voyages";

function openOnPhone(view: ViewModel) {
  holdPhone();
  const page = openPage({ ...view, ...phone });
  let { backPresses } = view.system;
  const back = () => page.showAndSettle({ system: { ...view.system, backPresses: ++backPresses } });
  return { ...page, back };
}

const dialog = (name?: string) => screen.queryByRole("dialog", { name });

test("back closes one dialog at a time, and then leaves the app from the title screen", async () => {
  const { press, back, requests, user } = openOnPhone(returning);
  await press("Settings");
  await user.click(screen.getByRole("tab", { name: "Controls" }));
  await press("Change keys");
  await back();
  expect(dialog("Settings")).toBeVisible();
  await back();
  expect([dialog(), requests()]).toEqual([null, []]);
  await back();
  expect(requests()).toEqual([{ type: "leaveApp" }]);
});

test.each([
  ["Explore", playing],
  ["Tabletop", mastering],
  ["Battle", fighting],
])("in %s back opens the menu and closes it again, and never leaves", async (_, view) => {
  const { back, requests } = openOnPhone(view);
  await back();
  expect(dialog("Menu")).toBeVisible();
  await back();
  expect([dialog(), requests()]).toEqual([null, []]);
});

test("back closes sheets, the latest first, before it opens the menu", async () => {
  const { press, back } = openOnPhone(mastering);
  const sheets = () => ["Dice", "Chat"].filter((name) => screen.queryByRole("region", { name: named(name) }));
  await press(/^Dice/);
  await press(/^Chat/);
  await press("All tools");
  await back();
  expect([dialog(), sheets()]).toEqual([null, ["Dice", "Chat"]]);
  await back();
  expect(sheets()).toEqual(["Dice"]);
  await back();
  expect([dialog(), sheets()]).toEqual([null, []]);
});

test("back ends building, gives up a knock, and waits while a save loads", async () => {
  const { back, requests, showAndSettle } = openOnPhone(building);
  await back();
  await showAndSettle({ screen: "loading" });
  await back();
  await showAndSettle({ screen: "knocking" });
  await back();
  expect(requests()).toEqual([{ type: "setBuilding", building: false }, { type: "cancelJoin" }]);
});

test("a page that loads late ignores the presses that it missed", async () => {
  const { showAndSettle, requests } = openOnPhone({ ...returning, system: { ...returning.system, backPresses: 3 } });
  await showAndSettle({ saves: [] });
  expect(requests()).toEqual([]);
});

test("a refused local network is explained, with a way to the system's settings, until it is allowed", async () => {
  const { press, requests, show } = openOnPhone(returning);
  show({ system: { ...returning.system, localNetworkRefused: true } });
  expect(screen.getByText(/so it sees no games here/)).toBeVisible();
  await press("What to try");
  expect(screen.getByRole("alert")).toHaveTextContent(/may not use your local network.*Allow “Local Network”/);
  await press("Open system settings");
  expect(requests()).toEqual([{ type: "openSettings" }]);
  show({ system: returning.system });
  expect(screen.queryByRole("alert")).toBeNull();
});

test.each([
  ["NotAllowedError", /may not use the camera.*Allow “Camera”/],
  ["NotFoundError", /No camera was found/],
  ["NotReadableError", /another app is using it/],
])("a camera that fails with %s is explained, and can be tried again", async (name, words) => {
  const getUserMedia = vi.fn(() => Promise.reject(new DOMException("", name)));
  Object.defineProperty(navigator, "mediaDevices", { value: { getUserMedia }, configurable: true });
  const { press } = openOnPhone(returning);
  await press("Join by invite");
  await press("Scan a QR code");
  expect(await screen.findByRole("alert")).toHaveTextContent(words);
  await press("Try again");
  expect(getUserMedia).toHaveBeenCalledTimes(2);
});

test("the system's own detector is used where there is one, and the camera is freed afterwards", async () => {
  const stop = vi.fn();
  const getUserMedia = () => Promise.resolve({ active: true, getTracks: () => [{ stop }] });
  Object.defineProperty(navigator, "mediaDevices", { value: { getUserMedia }, configurable: true });
  vi.spyOn(HTMLMediaElement.prototype, "readyState", "get").mockReturnValue(HTMLMediaElement.HAVE_ENOUGH_DATA);
  vi.stubGlobal(
    "BarcodeDetector",
    class {
      detect = () => Promise.resolve([{ rawValue: "skerry://join/abc" }]);
    },
  );
  const { press, requests } = openOnPhone(returning);
  await press("Join by invite");
  await press("Scan a QR code");
  await expect.poll(() => stop.mock.calls.length).toBe(1);
  expect(requests()).toEqual([{ type: "join", invite: "skerry://join/abc" }]);
});

test("an invite goes to the share sheet, and an export is said to be ready for it, with no path", async () => {
  const { press, requests, show } = openOnPhone({ ...playing, game: openGame });
  show({ notices: [{ id: 1, error: false, notice: { code: "exported", path: "/data/cache/isles.png" } }] });
  expect(screen.getByRole("region", { name: "Notices" })).toHaveTextContent(/^Ready to share$/);
  await press("Menu");
  await press("Invite friends");
  await press("Share invite");
  expect(requests()).toEqual([{ type: "share", text: openGame.invite }]);
});

test("a desktop offers neither the camera nor a share sheet", async () => {
  const { press, showAndSettle } = openPage(returning);
  await press("Join by invite");
  expect(screen.queryByRole("button", { name: "Scan a QR code" })).toBeNull();
  await showAndSettle({ ...playing, game: openGame });
  await press("Invite friends");
  expect(screen.queryByRole("button", { name: "Share invite" })).toBeNull();
});

test("the battery saver takes the place of the frame cap", async () => {
  const { press, user, show, requests } = openOnPhone(returning);
  await press("Settings");
  await user.click(screen.getByRole("switch", { name: "Battery saver" }));
  expect(requests()).toEqual([{ type: "changeSetting", to: { batterySaver: true } }]);
  show({ settings: { ...returning.settings, batterySaver: true } });
  expect(screen.queryByRole("radiogroup", { name: "Frames a second" })).toBeNull();
});
