// Opens the whole page on a fake back end.

import { act, render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { vi } from "vitest";
import { Client } from "../api/client";
import type { Notice, NoticeView, ViewModel } from "../api/generated";
import { App } from "../App";
import { FakeBackend } from "./fakeBackend";

const ENGLISH = ["en-GB"];
const UNASKED = ["setBrowsing", "setTyping", "activity", "systemMotion", "cue"];

function fail(error: Error) {
  throw error;
}

export function openPage(view: ViewModel, backend = new FakeBackend()) {
  const user = userEvent.setup();
  render(<App client={new Client(backend)} languages={ENGLISH} onTextError={fail} />);

  function show(parts: Partial<ViewModel>) {
    act(() => {
      backend.show(parts);
    });
  }
  show(view);

  return {
    backend,
    user,
    show,
    /** For a change that moves the focus, which React Aria does a moment later. */
    showAndSettle: (parts: Partial<ViewModel>) =>
      act(() => {
        backend.show(parts);
        return Promise.resolve();
      }),
    press: (name: string | RegExp) => user.click(button(name)),
    /** What the player asked for, without what the page reports by itself. */
    requests: () => backend.requests.filter(({ type }) => !UNASKED.includes(type)),
  };
}

/** Makes the window as narrow as an upright phone. */
export function holdPhone() {
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: false }));
}

/** Matches a name whatever marks of text direction lie between its words. */
export function named(words: string): RegExp {
  return new RegExp(`^\\W*${words.split(/\W+/).join("\\W+")}\\W*$`);
}

export function button(name: string | RegExp): HTMLElement {
  return screen.getByRole("button", { name });
}

export function errors(...notices: Notice[]): NoticeView[] {
  return notices.map((notice, id) => ({ id, error: true, notice }));
}
