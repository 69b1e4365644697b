// The system's back button, which undoes one step of the way to what is on screen.

import { useEffect, useEffectEvent } from "react";
import type { Client } from "../api/client";
import type { Screen } from "../api/generated";
import { topLayer } from "../gamepad/focus";

const WITH_MENU: readonly Screen[] = ["playing", "watching", "lesson"];

/** What closes each open sheet, the latest last. */
const sheets = new Set<() => void>();

/** For what lies over the world without being a dialog or a menu, which close by themselves. */
export function useBack(onBack: () => void, isOpen: boolean) {
  const run = useEffectEvent(onBack);
  useEffect(() => {
    if (!isOpen) return undefined;
    const close = () => run();
    sheets.add(close);
    return () => {
      sheets.delete(close);
    };
  }, [isOpen]);
}

/** Each layer already knows what Escape does to it, and whether it may be closed at all. */
function escapeFrom(layer: Element) {
  const focused = document.activeElement;
  const target = layer.contains(focused) ? focused : (layer.querySelector("[tabindex]") ?? layer);
  for (const phase of ["keydown", "keyup"]) {
    target?.dispatchEvent(new KeyboardEvent(phase, { key: "Escape", bubbles: true, cancelable: true }));
  }
}

function goBack({ state, request }: Client) {
  const layer = topLayer();
  const closeSheet = [...sheets].at(-1);
  if (state.failure) request({ type: "leaveApp" });
  else if (layer) escapeFrom(layer);
  else if (closeSheet) closeSheet();
  else if (WITH_MENU.includes(state.screen)) dispatchEvent(new CustomEvent("padaction", { detail: "page.menu" }));
  else request({ type: "leaveApp" });
}

export function watchBackButton(client: Client): () => void {
  let before = client.state;
  return client.subscribe(() => {
    const { system, screen } = before;
    before = client.state;
    // A page that has just loaded is told of presses that were meant for the one before it.
    if (screen !== "starting" && system.backPresses !== before.system.backPresses) goBack(client);
  });
}
