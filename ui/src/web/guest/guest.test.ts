// A guest's page from one host to the next.

import { beforeEach, describe, expect, test, vi } from "vitest";
import { Client, STARTING } from "../../api/client";
import type { LobbyView } from "../../api/generated";
import { FakeBackend } from "../../testing/fakeBackend";
import { followServer, introduce } from "./moving";
import { takePassport, withPassport } from "./passport";

const profile = { name: "Wren & <Co> #1", avatar: "corsair" };
const keyOf = (byte: number) => new Uint8Array(32).fill(byte);
const NEXT = "http://192.0.2.8:7580/#join=next";

function open(fragment: string, key?: Uint8Array) {
  history.replaceState(null, "", `/${key ? withPassport(fragment, { key, profile }) : fragment}`);
  return takePassport();
}

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

describe("a passport", () => {
  test("leaves the address at once, and holds for its own invite alone", () => {
    expect(open("#join=a", keyOf(7))).toEqual({ key: keyOf(7), profile });
    expect(location.hash).toBe("#join=a");
    sessionStorage.clear();
    expect(open("#join=a")?.key).toEqual(keyOf(7));
    expect([open("#join=b"), open("")]).toEqual([null, null]);
  });

  test("replaces no key that is kept here", () => {
    open("#join=a", keyOf(7));
    expect(open("#join=a", keyOf(8))?.key).toEqual(keyOf(7));

    localStorage.setItem("skerry-key", "own");
    expect(open("#join=b", keyOf(9))?.key).toEqual(keyOf(9));
    sessionStorage.clear();
    expect([open("#join=b"), localStorage.getItem("skerry-key")]).toEqual([null, "own"]);
  });

  test("that is malformed is wiped and ignored", () => {
    expect([open("#join=a&key=xyz"), location.hash]).toEqual([null, "#join=a"]);
  });
});

describe("the page", () => {
  function follow() {
    const [backend, go] = [new FakeBackend(), vi.fn<(url: string) => void>()];
    followServer(new Client(backend), keyOf(7), go);
    const serve = (...servers: string[]) => backend.show({ profile, browsers: { ...STARTING.browsers, servers } });
    return { backend, go, serve, here: `${location.origin}/#join=first` };
  }

  test("moves to the host once its own server has left, and not before", () => {
    const { go, serve, here } = follow();
    serve(here, NEXT);
    serve();
    serve(NEXT, here);
    expect(go).not.toHaveBeenCalled();
    serve(NEXT);
    serve(NEXT);
    expect(go.mock.calls).toEqual([[withPassport(NEXT, { key: keyOf(7), profile })]]);
  });

  test("stays where no member served it", () => {
    const { go, serve } = follow();
    serve(NEXT);
    expect(go).not.toHaveBeenCalled();
  });

  test("takes its key to no other game that is joined from it", () => {
    const { backend, go, serve, here } = follow();
    serve(here);
    backend.show({ browsers: { ...STARTING.browsers, servers: [NEXT], lastInvite: "another game" } });
    expect(go).not.toHaveBeenCalled();
  });

  test("waits for the end of the player's match", () => {
    const { backend, go, serve, here } = follow();
    backend.show({ lobby: { stage: "playing", slot: 0 } as LobbyView });
    serve(here);
    serve(NEXT);
    expect(go).not.toHaveBeenCalled();
    backend.show({ lobby: { stage: "gathering", slot: 0 } as LobbyView });
    expect(go).toHaveBeenCalledOnce();
  });

  test("gives a guest who has moved their old name", async () => {
    const backend = new FakeBackend();
    introduce(new Client(backend), profile);
    backend.show({ screen: "title" });
    await vi.waitFor(() => expect(backend.requests).toEqual([{ type: "setProfile", ...profile }]));
  });
});
